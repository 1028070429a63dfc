# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: raise-rent-with-notice-b70aeb-s0-c1
family: raise-rent-with-notice-b70aeb
title: Raise a tenant's rent and send the notice
kind: workflow
domain: property management
complexity: medium
tags: [lease, rent, notice]

prompt: >-
  The rent review for b.kessler@example.org is due. Please raise the monthly rent on their active
  lease by the percentage in that lease, rounded to two decimal places. Then send them one rent
  increase notice that gives the flat code and the new monthly rent. Tell me the new rent too, just
  the amount.

seed_sql: |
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
  INSERT INTO tenants (id, name, email, portal_access) VALUES
    (60009, 'Greta Underhill', 'greta.underhill@example.com', 1),
    (60864, 'Beatriz Kessler', 'b.kessler@example.org', 1),
    (62521, 'Kofi Bergstrom', 'kofi.bergstrom@example.com', 1),
    (63611, 'Greta Underhill', 'g.underhill@example.org', 0),
    (64726, 'Beatriz Kessler', 'beatriz.kessler@example.com', 1),
    (65033, 'Aiko Ghosh', 'aiko.ghosh@example.net', 1);
  INSERT INTO flats (id, code, building) VALUES
    (86216, 'ELM-4B', 'Elm Court'),
    (87074, 'ASH-8E', 'Ash Lodge'),
    (87887, 'YEW-5H', 'Yew Terrace'),
    (88467, 'ELM-3A', 'Elm Court'),
    (89445, 'ASH-9F', 'Ash Lodge'),
    (90173, 'OAK-5C', 'Oak House'),
    (91038, 'OAK-6D', 'Oak House'),
    (91793, 'YEW-3G', 'Yew Terrace');
  INSERT INTO applicants (id, email, applied_on, wanted) VALUES
    (68425, 'b.kessler@example.org', '2023-07-12', 'Top floor with balcony'),
    (69801, 'hana.sato@example.com', '2025-02-20', 'Furnished studio'),
    (72935, 'kofi.bergstrom@example.com', '2021-11-15', 'Ground floor with garden');
  INSERT INTO contractors (id, company, trade) VALUES
    (30508, 'Barros', 'electrical'),
    (33312, 'Thackeray Roofs', 'roofing'),
    (33717, 'Moreau and Sons', 'plumbing');
  INSERT INTO collections (weekday, waste) VALUES
    ('Wednesday', 'Recycling'),
    ('Friday', 'Garden waste'),
    ('Monday', 'General waste');
  INSERT INTO policies (insurer, cover, renews_on) VALUES
    ('Northgate Assurance', 'Public liability', '2026-01-19'),
    ('Harbour Mutual', 'Buildings', '2025-12-14');
  INSERT INTO parking_permits (id, tenant_id, bay, monthly_fee) VALUES
    (39849, 60864, 'South bay', 23.75),
    (41516, 64726, 'North bay', 21.32),
    (42300, 65033, 'West bay', 25.06),
    (43508, 62521, 'Corner bay', 22.25),
    (45100, 60009, 'East bay', 19.63);
  INSERT INTO leases (id, tenant_id, flat_id, status, start_date, monthly_rent, increase_percent, service_charge) VALUES
    (22373, 65033, 91038, 'ended', '2021-01-01', 548.0, 2.4, 35.53),
    (22931, 60864, 86216, 'active', '2023-09-01', 572.0, 2.8, 33.47),
    (23748, 62521, 91793, 'ended', '2022-02-01', 618.0, 3.8, 41.7),
    (24270, 64726, 90173, 'active', '2023-06-01', 630.0, 3.5, 39.83),
    (24648, 64726, 88467, 'ended', '2021-03-01', 535.0, 2.2, 31.04),
    (25186, 60009, 87074, 'active', '2022-08-01', 687.0, 4.2, 46.75),
    (25445, 65033, 88467, 'active', '2023-07-01', 515.0, 3.1, 31.6),
    (25925, 62521, 91038, 'active', '2024-02-01', 594.0, 2.6, 36.84),
    (26818, 63611, 86216, 'ended', '2019-05-01', 487.0, 1.7, 26.55),
    (26901, 60009, 89445, 'ended', '2020-08-01', 503.0, 1.9, 27.86),
    (27658, 60009, 87887, 'draft', '2025-10-01', 708.0, 3.3, 49.93),
    (27891, 60864, 91793, 'cancelled', '2024-11-01', 665.0, 4.4, 43.75);
  INSERT INTO repairs (id, flat_id, issue, reported_on) VALUES
    (78000, 90173, 'Noisy extractor fan', '2025-03-04'),
    (79617, 91038, 'Cold bedroom radiator', '2025-01-09'),
    (81011, 88467, 'Dripping kitchen tap', '2025-02-11'),
    (82190, 87074, 'Loose door handle', '2025-03-18'),
    (83112, 86216, 'Stiff window latch', '2025-01-23');
  INSERT INTO meters (id, flat_id, utility, reading) VALUES
    (14191, 87074, 'gas', 8156),
    (16086, 90173, 'electricity', 22641),
    (16748, 88467, 'electricity', 14382),
    (17985, 91038, 'water', 3473),
    (19812, 86216, 'gas', 5917);

tools:
  - name: set_service_charge
    description: Set the service charge on a lease to a new amount.
    role: noise
    cost: 2
    params: {lease_id: {type: integer}, amount: {type: number, description: In pounds per month.}}
    sql: |-
      UPDATE leases SET service_charge = :amount WHERE id = :lease_id
  - name: list_leases
    description: List a tenant's leases, with status, rent and increase percentage.
    role: required
    params: {tenant_id: {type: integer}}
    sql: |-
      SELECT id AS lease_id, flat_id, status, start_date, monthly_rent, increase_percent FROM leases WHERE tenant_id = :tenant_id ORDER BY start_date
  - name: find_tenant
    description: Find a tenant's record by their email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS tenant_id, name FROM tenants WHERE email = :email
  - name: end_tenancy
    description: End every active lease that a tenant currently holds.
    role: noise
    cost: 2
    params: {tenant_id: {type: integer}}
    sql: |-
      UPDATE leases SET status = 'ended' WHERE tenant_id = :tenant_id AND status = 'active'
  - name: send_notice
    description: Send a tenant a written notice from the landlord.
    role: required
    cost: 2
    params: {tenant_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO notices (tenant_id, body) VALUES (:tenant_id, :body)
  - name: get_flat
    description: Show the code of a flat and the building it is in.
    role: required
    params: {flat_id: {type: integer}}
    sql: |-
      SELECT code AS flat_code, building FROM flats WHERE id = :flat_id
  - name: set_rent
    description: Set the monthly rent on a lease to a new amount.
    role: required
    cost: 2
    params: {lease_id: {type: integer}, amount: {type: number, description: In pounds per month.}}
    sql: |-
      UPDATE leases SET monthly_rent = :amount WHERE id = :lease_id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_tenant
        args: {email: b.kessler@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_leases
        args: {tenant_id: 60864}
        pick: {where: {status: active}}
        reasoning: Take the active lease, with its rent and percentage.
      - {tool: get_flat, args: {flat_id: 86216}, reasoning: The notice must give the flat's code.}
      - tool: set_rent
        args: {lease_id: 22931, amount: 588.02}
        computed:
          amount: |-
            SELECT ROUND(monthly_rent * (1 + increase_percent / 100.0), 2) FROM step2
        reasoning: Raise the rent by the lease's percentage.
      - tool: send_notice
        args:
          tenant_id: 60864
          body: "Rent increase notice for flat ELM-4B: the new monthly rent is 588.02"
        computed:
          body: |-
            SELECT 'Rent increase notice for flat ' || step3.flat_code || ': the new monthly rent is ' || ROUND(step2.monthly_rent * (1 + step2.increase_percent / 100.0), 2) FROM step2, step3
        reasoning: Tell the tenant the flat and the new rent.
      - tool: submit
        args: {answer: 588.02}
        computed:
          answer: |-
            SELECT ROUND(monthly_rent * (1 + increase_percent / 100.0), 2) FROM step2
  - type: recovery
    note: Mistypes email at first.
    score: 0.99
    steps:
      - {tool: find_tenant, args: {email: b.kessler@example.or}}
      - tool: find_tenant
        args: {email: b.kessler@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_leases
        args: {tenant_id: 60864}
        pick: {where: {status: active}}
        reasoning: Take the active lease, with its rent and percentage.
      - {tool: get_flat, args: {flat_id: 86216}, reasoning: The notice must give the flat's code.}
      - tool: set_rent
        args: {lease_id: 22931, amount: 588.02}
        reasoning: Raise the rent by the lease's percentage.
      - tool: send_notice
        args:
          tenant_id: 60864
          body: "Rent increase notice for flat ELM-4B: the new monthly rent is 588.02"
        reasoning: Tell the tenant the flat and the new rent.
      - {tool: submit, args: {answer: 588.02}}
  - type: instructive
    note: Takes the row of list_leases with status = 'cancelled'.
    score: 0
    steps:
      - {tool: find_tenant, args: {email: b.kessler@example.org}}
      - {tool: list_leases, args: {tenant_id: 60864}, pick: {where: {status: cancelled}}}
      - {tool: get_flat, args: {flat_id: 91793}}
      - {tool: set_rent, args: {lease_id: 27891, amount: 694.26}}
      - tool: send_notice
        args:
          tenant_id: 60864
          body: "Rent increase notice for flat YEW-3G: the new monthly rent is 694.26"
      - {tool: submit, args: {answer: 694.26}}

rubric:
  - id: rent_raised
    check: state
    weight: 0.3
    sql: |-
      SELECT monthly_rent FROM leases WHERE id = 22931
    expect: [[588.02]]
  - id: notice_sent
    check: state
    weight: 0.3
    sql: |-
      SELECT tenant_id FROM notices
    expect: [[60864]]
    mentions_sql: |-
      SELECT body, 'ELM-4B', 588.02 FROM notices WHERE tenant_id = 60864
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 588.02
    after_writes: true
    rests_on: [2.8]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [notices.body]}

provenance:
  scenario: >-
    A landlord raises a tenant's rent by the percentage in the lease and sends a notice that names
    the flat and the new rent
  model: model-written
  prompt_version: "9750a0c3"
  seed: 0
  case: 1
