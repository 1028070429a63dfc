# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: reroute-council-requisitions-482a3a
complexity: medium
provenance: {model: model-written, prompt_version: d9ab5d73}
name: reroute-council-requisitions
title: Pass an absent council approver's requisitions to their delegate
domain: enterprise
tags: [procurement, delegation, public-sector]

seed_sql: |-
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, department TEXT NOT NULL, enabled INTEGER NOT NULL);
  CREATE TABLE delegations (id INTEGER PRIMARY KEY, grantor_id INTEGER NOT NULL REFERENCES employees (id), delegate_id INTEGER NOT NULL REFERENCES employees (id), scope TEXT NOT NULL, status TEXT NOT NULL, approval_limit REAL NOT NULL);
  CREATE TABLE requisitions (id INTEGER PRIMARY KEY, requester_id INTEGER NOT NULL REFERENCES employees (id), approver_id INTEGER NOT NULL REFERENCES employees (id), item TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE supplier_contacts (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, company TEXT NOT NULL);
  CREATE TABLE training_records (employee_id INTEGER NOT NULL REFERENCES employees (id), course TEXT NOT NULL, completed_on TEXT NOT NULL);
  CREATE TABLE equipment (employee_id INTEGER NOT NULL REFERENCES employees (id), device TEXT NOT NULL, issued_on TEXT NOT NULL);
  CREATE TABLE expense_claims (employee_id INTEGER NOT NULL REFERENCES employees (id), purpose TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE meeting_rooms (name TEXT NOT NULL, building TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE committee_meetings (committee TEXT NOT NULL, day TEXT NOT NULL, venue TEXT NOT NULL);
  CREATE TABLE consultations (title TEXT NOT NULL, closes_on TEXT NOT NULL);
  INSERT INTO employees VALUES (101, 'Helen Okafor', 'helen.okafor@council.example', 'Highways', 1), (102, 'David Price', 'david.price@council.example', 'Libraries', 1), (103, 'Samira Rahman', 'samira.rahman@council.example', 'Parks', 1), (104, 'Tomasz Wrona', 'tomasz.wrona@council.example', 'Electoral Services', 1), (105, 'David Price', 'd.price@council.example', 'Waste Services', 1), (106, 'Fiona Galbraith', 'fiona.galbraith@council.example', 'Finance', 1), (107, 'Arjun Mehta', 'arjun.mehta@council.example', 'Highways', 1), (108, 'Carys Bevan', 'carys.bevan@council.example', 'Libraries', 1), (109, 'Leon Baptiste', 'leon.baptiste@council.example', 'Parks', 1), (110, 'Mei Cheung', 'mei.cheung@council.example', 'Electoral Services', 1), (111, 'Owen Tranter', 'owen.tranter@council.example', 'Waste Services', 1), (112, 'Ruth Adeyemi', 'ruth.adeyemi@council.example', 'Business Support', 1), (113, 'Callum Reid', 'callum.reid@council.example', 'Business Support', 1);
  INSERT INTO delegations VALUES (201, 101, 106, 'purchasing', 'expired', 9500), (202, 101, 107, 'purchasing', 'active', 4750), (203, 101, 111, 'expenses', 'active', 850), (204, 102, 108, 'purchasing', 'active', 2600), (205, 102, 106, 'expenses', 'active', 650), (206, 102, 110, 'purchasing', 'revoked', 5200), (207, 103, 106, 'expenses', 'active', 1150), (208, 103, 107, 'purchasing', 'expired', 2250), (209, 103, 109, 'purchasing', 'active', 6400), (210, 104, 108, 'purchasing', 'revoked', 12500), (211, 104, 110, 'purchasing', 'active', 7800), (212, 104, 106, 'expenses', 'active', 950), (213, 105, 111, 'purchasing', 'active', 3850), (214, 105, 109, 'purchasing', 'expired', 8250), (215, 105, 107, 'expenses', 'active', 750);
  INSERT INTO requisitions VALUES (301, 112, 101, 'Cold-lay asphalt', 1842.65, 'pending'), (302, 113, 101, 'Temporary traffic signals', 7315.4, 'pending'), (303, 112, 101, 'Road marking paint', 963.18, 'approved'), (304, 113, 101, 'Gully grates', 3276.9, 'pending'), (305, 112, 101, 'High-visibility jackets', 587.32, 'pending'), (306, 113, 102, 'Large-print books', 1429.75, 'pending'), (307, 112, 102, 'Barcode scanners', 738.6, 'cancelled'), (308, 113, 102, 'Self-service kiosk', 2648.35, 'pending'), (309, 112, 102, 'Shelving for the junior section', 2187.44, 'pending'), (310, 112, 103, 'Playground surfacing', 6352.8, 'pending'), (311, 113, 103, 'Ride-on mower', 11894.25, 'pending'), (312, 112, 103, 'Spring bulbs', 674.53, 'pending'), (313, 113, 103, 'Memorial benches', 2931.7, 'rejected'), (314, 112, 103, 'Tree stakes and ties', 1108.26, 'pending'), (315, 113, 104, 'Poll card printing', 9467.15, 'pending'), (316, 112, 104, 'Polling booths', 5123.48, 'pending'), (317, 113, 104, 'Ballot box seals', 826.37, 'approved'), (318, 112, 104, 'Portable access ramps', 2354.19, 'pending'), (319, 113, 105, 'Food waste caddies', 3719.82, 'pending'), (320, 112, 105, 'Protective gloves', 641.27, 'pending'), (321, 113, 105, 'Compactor overhaul', 5986.55, 'pending'), (322, 112, 105, 'Collection calendars', 1273.9, 'draft'), (323, 113, 105, 'Recycling centre signs', 1567.13, 'pending'), (324, 112, 107, 'Survey equipment hire', 1395.62, 'pending'), (325, 113, 106, 'Archive boxes', 529.84, 'approved');
  INSERT INTO supplier_contacts VALUES (401, 'Gareth Lowe', 'gareth@lowesurfacing.example', 'Lowe Surfacing'), (402, 'Nina Castell', 'nina@castellprint.example', 'Castell Print');
  INSERT INTO training_records VALUES (101, 'Site safety', '2025-01-16'), (102, 'Safeguarding', '2024-11-07'), (103, 'Data protection', '2025-02-20'), (104, 'Records management', '2024-10-03'), (105, 'Manual handling', '2025-03-11');
  INSERT INTO equipment VALUES (101, 'Rugged tablet', '2024-04-09'), (102, 'Laptop', '2023-09-18'), (103, 'Mobile phone', '2024-06-24'), (104, 'Laptop', '2024-02-05'), (105, 'Two-way radio', '2023-12-12');
  INSERT INTO expense_claims VALUES (101, 'Site visit mileage', 64.35, 'paid'), (102, 'Conference rail fare', 87.9, 'paid'), (103, 'Parking', 14.6, 'paid'), (104, 'Polling station inspection mileage', 52.65, 'paid'), (105, 'Depot visit mileage', 38.25, 'paid');
  INSERT INTO meeting_rooms VALUES ('Oak Room', 'County Hall', 14), ('Council Chamber', 'County Hall', 85), ('Training Suite', 'North Depot', 22);
  INSERT INTO committee_meetings VALUES ('Planning', '2025-07-08', 'Council Chamber'), ('Audit', '2025-07-17', 'Oak Room'), ('Planning', '2025-08-05', 'Council Chamber');
  INSERT INTO consultations VALUES ('Market Street cycle lane', '2025-08-15'), ('Library opening hours', '2025-09-01');

tools:
  - name: find_employee
    description: Find a council employee by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS employee_id, name, department FROM employees WHERE email = :email
  - name: list_delegations
    description: List the delegations that an employee has granted, with scope, status and limit.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT delegate_id, scope, status, approval_limit FROM delegations WHERE grantor_id = :employee_id ORDER BY id
  - name: list_requisitions
    description: List the requisitions that have an employee as approver, with amount and status.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT id AS requisition_id, item, amount, status FROM requisitions WHERE approver_id = :employee_id ORDER BY id
  - name: set_requisition_approver
    description: Make an employee the approver of a requisition.
    params:
      - {name: requisition_id, type: integer}
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE requisitions SET approver_id = :employee_id WHERE id = :requisition_id

distractors:
  - name: find_supplier_contact
    description: Find a supplier's contact by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, company FROM supplier_contacts WHERE email = :email
  - name: list_expense_claims
    description: List the expense claims that an employee has made, with amount and status.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT purpose, amount, status FROM expense_claims WHERE employee_id = :employee_id ORDER BY purpose
  - name: list_training_records
    description: List the courses that an employee has completed, with the date of each.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT course, completed_on FROM training_records WHERE employee_id = :employee_id ORDER BY completed_on
  - name: list_equipment
    description: List the devices that an employee holds, with the date of issue.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT device, issued_on FROM equipment WHERE employee_id = :employee_id ORDER BY issued_on
  - name: set_requisition_requester
    description: Make an employee the requester of a requisition.
    params:
      - {name: requisition_id, type: integer}
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE requisitions SET requester_id = :employee_id WHERE id = :requisition_id
  - name: revoke_delegations
    description: Revoke all active delegations that an employee has granted.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE delegations SET status = 'revoked' WHERE grantor_id = :employee_id AND status = 'active'
  - name: disable_account
    description: Disable an employee's account in the finance system.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE employees SET enabled = 0 WHERE id = :employee_id
  - name: list_meeting_rooms
    description: List the meeting rooms in a council building, with their seats.
    params:
      - {name: building, type: string}
    sql: |-
      SELECT name, seats FROM meeting_rooms WHERE building = :building ORDER BY name
  - name: list_committee_meetings
    description: List the meetings of a council committee, with day and venue.
    params:
      - {name: committee, type: string}
    sql: |-
      SELECT day, venue FROM committee_meetings WHERE committee = :committee ORDER BY day
  - name: list_consultations
    description: List the council's public consultations, with their closing dates.
    sql: |-
      SELECT title, closes_on FROM consultations ORDER BY closes_on

cases_sql: |-
  SELECT e.email, e.id AS absent_id, d.delegate_id, d.approval_limit, ROUND(SUM(r.amount), 2) AS total FROM employees e JOIN delegations d ON d.grantor_id = e.id AND d.scope = 'purchasing' AND d.status = 'active' JOIN requisitions r ON r.approver_id = e.id AND r.status = 'pending' AND r.amount <= d.approval_limit GROUP BY e.id, e.email, d.delegate_id, d.approval_limit ORDER BY e.id

request: >-
  {email} is off unexpectedly, and council orders are stuck waiting for their sign-off. Please
  reassign each pending requisition in their approval queue to the delegate on their active
  purchasing delegation, provided its amount is at or below that delegation's limit. The limit
  applies to each requisition on its own; anything above it stays where it is. Then tell me the
  total value of the ones you moved, for the audit file. Just the amount, to two decimal places.

steps:
  - tool: find_employee
    args:
      - {name: email, source: slot, value: email}
    reasoning: Identify the absent approver by address, since names repeat.
  - tool: list_delegations
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    pick:
      where:
        - {name: scope, source: literal, value: purchasing}
        - {name: status, source: literal, value: active}
    reasoning: The active purchasing delegation gives the delegate and the limit.
  - tool: list_requisitions
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    reasoning: Read the absent approver's queue.
  - tool: set_requisition_approver
    for_each: >-
      SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending'
      AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id
    args:
      - {name: requisition_id, source: item, value: requisition_id}
      - {name: employee_id, source: cell, value: step2.delegate_id}
    reasoning: Give the delegate each pending requisition within the limit.

goals:
  - id: reassigned
    sql: |-
      SELECT id, approver_id FROM requisitions WHERE approver_id = :delegate_id ORDER BY id
    expect_sql: |-
      SELECT id, :delegate_id AS approver_id FROM requisitions WHERE approver_id = :delegate_id OR (approver_id = :absent_id AND status = 'pending' AND amount <= :approval_limit) ORDER BY id

answer:
  source: query
  value: >-
    SELECT ROUND(SUM(step3.amount), 2) FROM step3, step2 WHERE step3.status = 'pending' AND
    step3.amount <= step2.approval_limit
  expect_sql: |-
    SELECT :total

vary:
  people: [employees.name, supplier_contacts.name]
  firms: [supplier_contacts.company]
  amounts: [delegations.approval_limit, requisitions.amount, expense_claims.amount]
  dates: weeks
  shuffle:
    - employees
    - delegations
    - requisitions
    - supplier_contacts
    - training_records
    - equipment
    - expense_claims
    - meeting_rooms
    - committee_meetings
    - consultations
