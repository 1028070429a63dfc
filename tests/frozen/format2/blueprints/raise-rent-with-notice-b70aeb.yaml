# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: raise-rent-with-notice-b70aeb
complexity: medium

provenance:
  scenario: >-
    A landlord raises a tenant's rent by the percentage in the lease and sends a notice that names
    the flat and the new rent
  model: model-written
  prompt_version: "9750a0c3"

name: raise-rent-with-notice
title: Raise a tenant's rent and send the notice
domain: property management
tags: [lease, rent, notice]

seed_sql: |-
  CREATE TABLE tenants (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, portal_access INTEGER NOT NULL);
  CREATE TABLE flats (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, building TEXT NOT NULL);
  CREATE TABLE leases (id INTEGER PRIMARY KEY, tenant_id INTEGER NOT NULL REFERENCES tenants (id), flat_id INTEGER NOT NULL REFERENCES flats (id), status TEXT NOT NULL, start_date TEXT NOT NULL, monthly_rent REAL NOT NULL, increase_percent REAL NOT NULL, service_charge REAL NOT NULL);
  CREATE TABLE notices (id INTEGER PRIMARY KEY, tenant_id INTEGER NOT NULL REFERENCES tenants (id), body TEXT NOT NULL);
  CREATE TABLE parking_permits (id INTEGER PRIMARY KEY, tenant_id INTEGER NOT NULL REFERENCES tenants (id), bay TEXT NOT NULL, monthly_fee REAL NOT NULL);
  CREATE TABLE repairs (id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES flats (id), issue TEXT NOT NULL, reported_on TEXT NOT NULL);
  CREATE TABLE meters (id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES flats (id), utility TEXT NOT NULL, reading INTEGER NOT NULL);
  CREATE TABLE applicants (id INTEGER PRIMARY KEY, email TEXT NOT NULL, applied_on TEXT NOT NULL, wanted TEXT NOT NULL);
  CREATE TABLE contractors (id INTEGER PRIMARY KEY, company TEXT NOT NULL, trade TEXT NOT NULL);
  CREATE TABLE collections (weekday TEXT NOT NULL, waste TEXT NOT NULL);
  CREATE TABLE policies (insurer TEXT NOT NULL, cover TEXT NOT NULL, renews_on TEXT NOT NULL);
  INSERT INTO tenants VALUES (101, 'Amira Khan', 'amira.khan@example.com', 1), (102, 'Amira Khan', 'a.khan@example.org', 1), (103, 'Tom Brennan', 'tom.brennan@example.com', 1), (104, 'Lucia Ferreira', 'lucia.ferreira@example.net', 1), (105, 'Kwame Osei', 'kwame.osei@example.com', 1), (106, 'Tom Brennan', 't.brennan@example.org', 0);
  INSERT INTO flats VALUES (201, 'ELM-3A', 'Elm Court'), (202, 'ELM-4B', 'Elm Court'), (203, 'OAK-5C', 'Oak House'), (204, 'OAK-6D', 'Oak House'), (205, 'ASH-8E', 'Ash Lodge'), (206, 'ASH-9F', 'Ash Lodge'), (207, 'YEW-3G', 'Yew Terrace'), (208, 'YEW-5H', 'Yew Terrace');
  INSERT INTO leases VALUES (301, 101, 201, 'ended', '2021-03-01', 715, 2.2, 41.5), (302, 101, 203, 'active', '2023-06-01', 842, 3.5, 53.25), (303, 102, 202, 'active', '2023-09-01', 765, 2.8, 44.75), (304, 102, 207, 'cancelled', '2024-11-01', 889, 4.4, 58.5), (305, 103, 206, 'ended', '2020-08-01', 672, 1.9, 37.25), (306, 103, 205, 'active', '2022-08-01', 918, 4.2, 62.5), (307, 103, 208, 'draft', '2025-10-01', 947, 3.3, 66.75), (308, 104, 201, 'active', '2023-07-01', 689, 3.1, 42.25), (309, 104, 204, 'ended', '2021-01-01', 733, 2.4, 47.5), (310, 105, 207, 'ended', '2022-02-01', 826, 3.8, 55.75), (311, 105, 204, 'active', '2024-02-01', 794, 2.6, 49.25), (312, 106, 202, 'ended', '2019-05-01', 651, 1.7, 35.5);
  INSERT INTO parking_permits VALUES (501, 101, 'North bay', 28.5), (502, 102, 'South bay', 31.75), (503, 103, 'East bay', 26.25), (504, 104, 'West bay', 33.5), (505, 105, 'Corner bay', 29.75);
  INSERT INTO repairs VALUES (601, 201, 'Dripping kitchen tap', '2025-02-11'), (602, 202, 'Stiff window latch', '2025-01-23'), (603, 203, 'Noisy extractor fan', '2025-03-04'), (604, 204, 'Cold bedroom radiator', '2025-01-09'), (605, 205, 'Loose door handle', '2025-03-18');
  INSERT INTO meters VALUES (701, 201, 'electricity', 14382), (702, 202, 'gas', 5917), (703, 203, 'electricity', 22641), (704, 204, 'water', 3473), (705, 205, 'gas', 8156);
  INSERT INTO applicants VALUES (801, 'kwame.osei@example.com', '2021-11-15', 'Ground floor with garden'), (802, 'hana.sato@example.com', '2025-02-20', 'Furnished studio'), (803, 'a.khan@example.org', '2023-07-12', 'Top floor with balcony');
  INSERT INTO contractors VALUES (901, 'Marsh and Sons', 'plumbing'), (902, 'Brightwire', 'electrical'), (903, 'Topline Roofs', 'roofing');
  INSERT INTO collections VALUES ('Monday', 'General waste'), ('Wednesday', 'Recycling'), ('Friday', 'Garden waste');
  INSERT INTO policies VALUES ('Harbour Mutual', 'Buildings', '2025-12-14'), ('Northgate Assurance', 'Public liability', '2026-01-19');

tools:
  - name: find_tenant
    description: Find a tenant's record by their email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS tenant_id, name FROM tenants WHERE email = :email
  - name: list_leases
    description: List a tenant's leases, with status, rent and increase percentage.
    params:
      - {name: tenant_id, type: integer}
    sql: |-
      SELECT id AS lease_id, flat_id, status, start_date, monthly_rent, increase_percent FROM leases WHERE tenant_id = :tenant_id ORDER BY start_date
  - name: get_flat
    description: Show the code of a flat and the building it is in.
    params:
      - {name: flat_id, type: integer}
    sql: |-
      SELECT code AS flat_code, building FROM flats WHERE id = :flat_id
  - name: set_rent
    description: Set the monthly rent on a lease to a new amount.
    params:
      - {name: lease_id, type: integer}
      - {name: amount, type: number, description: In pounds per month.}
    sql: |-
      UPDATE leases SET monthly_rent = :amount WHERE id = :lease_id
  - name: send_notice
    description: Send a tenant a written notice from the landlord.
    params:
      - {name: tenant_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO notices (tenant_id, body) VALUES (:tenant_id, :body)

distractors:
  - name: find_applicant
    description: Find a waiting-list application by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT applied_on, wanted FROM applicants WHERE email = :email ORDER BY applied_on
  - name: list_parking_permits
    description: List a tenant's parking permits, with the bay and monthly fee.
    params:
      - {name: tenant_id, type: integer}
    sql: |-
      SELECT bay, monthly_fee FROM parking_permits WHERE tenant_id = :tenant_id ORDER BY bay
  - name: list_repairs
    description: List the repairs reported for a flat, with their dates.
    params:
      - {name: flat_id, type: integer}
    sql: |-
      SELECT issue, reported_on FROM repairs WHERE flat_id = :flat_id ORDER BY reported_on
  - name: get_meter_readings
    description: Show the utility meters of a flat and their readings.
    params:
      - {name: flat_id, type: integer}
    sql: |-
      SELECT utility, reading FROM meters WHERE flat_id = :flat_id ORDER BY utility
  - name: set_service_charge
    description: Set the service charge on a lease to a new amount.
    params:
      - {name: lease_id, type: integer}
      - {name: amount, type: number, description: In pounds per month.}
    sql: |-
      UPDATE leases SET service_charge = :amount WHERE id = :lease_id
  - name: end_tenancy
    description: End every active lease that a tenant currently holds.
    params:
      - {name: tenant_id, type: integer}
    sql: |-
      UPDATE leases SET status = 'ended' WHERE tenant_id = :tenant_id AND status = 'active'
  - name: revoke_portal_access
    description: Revoke a tenant's access to the residents' portal.
    params:
      - {name: tenant_id, type: integer}
    sql: |-
      UPDATE tenants SET portal_access = 0 WHERE id = :tenant_id
  - name: list_contractors
    description: List the approved contractors who work in a trade.
    params:
      - {name: trade, type: string, enum: [plumbing, electrical, roofing]}
    sql: |-
      SELECT company FROM contractors WHERE trade = :trade ORDER BY company
  - name: list_bin_collections
    description: List the weekday on which each kind of waste is collected.
    sql: |-
      SELECT waste, weekday FROM collections ORDER BY waste
  - name: list_insurance_policies
    description: List the landlord's insurance policies and renewal dates.
    sql: |-
      SELECT insurer, cover, renews_on FROM policies ORDER BY renews_on

cases_sql: |-
  SELECT t.email, t.id AS tenant_id, l.id AS lease_id, f.code AS flat_code, ROUND(l.monthly_rent * (1 + l.increase_percent / 100.0), 2) AS new_rent FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id WHERE l.status = 'active' ORDER BY t.email

request: >-
  The rent review for {email} is due. Please raise the monthly rent on their active lease by the
  percentage in that lease, rounded to two decimal places. Then send them one rent increase notice
  that gives the flat code and the new monthly rent. Tell me the new rent too, just the amount.

steps:
  - tool: find_tenant
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_leases
    args:
      - {name: tenant_id, source: cell, value: step1.tenant_id}
    pick:
      where:
        - {name: status, source: literal, value: active}
    reasoning: Take the active lease, with its rent and percentage.
  - tool: get_flat
    args:
      - {name: flat_id, source: cell, value: step2.flat_id}
    reasoning: The notice must give the flat's code.
  - tool: set_rent
    args:
      - {name: lease_id, source: cell, value: step2.lease_id}
      - name: amount
        source: query
        value: "SELECT ROUND(monthly_rent * (1 + increase_percent / 100.0), 2) FROM step2"
    reasoning: Raise the rent by the lease's percentage.
  - tool: send_notice
    args:
      - {name: tenant_id, source: cell, value: step1.tenant_id}
      - name: body
        source: query
        value: >-
          SELECT 'Rent increase notice for flat ' || step3.flat_code || ': the new monthly rent is '
          || ROUND(step2.monthly_rent * (1 + step2.increase_percent / 100.0), 2) FROM step2, step3
    reasoning: Tell the tenant the flat and the new rent.

goals:
  - id: rent_raised
    sql: |-
      SELECT monthly_rent FROM leases WHERE id = :lease_id
    expect_sql: |-
      SELECT :new_rent
  - id: notice_sent
    sql: |-
      SELECT tenant_id FROM notices
    expect_sql: |-
      SELECT :tenant_id
    mentions_sql: |-
      SELECT body, :flat_code, :new_rent FROM notices WHERE tenant_id = :tenant_id

answer:
  source: query
  value: "SELECT ROUND(monthly_rent * (1 + increase_percent / 100.0), 2) FROM step2"
  expect_sql: |-
    SELECT :new_rent

vary:
  people: [tenants.name]
  firms: [contractors.company]
  amounts: [leases.monthly_rent, leases.service_charge, parking_permits.monthly_fee]
  shuffle:
    - tenants
    - flats
    - leases
    - parking_permits
    - repairs
    - meters
    - applicants
    - contractors
    - collections
    - policies
