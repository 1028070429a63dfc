# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: reroute-council-requisitions-482a3a-s0-c2
family: reroute-council-requisitions-482a3a
title: Pass an absent council approver's requisitions to their delegate
kind: workflow
domain: enterprise
complexity: medium
tags: [procurement, delegation, public-sector]

prompt: >-
  dmitri.moreau@council.example is off unexpectedly, and council orders are stuck waiting for their
  sign-off. Please reassign each pending requisition in their approval queue to the delegate on
  their active purchasing delegation, provided its amount is at or below that delegation's limit.
  The limit applies to each requisition on its own; anything above it stays where it is. Then tell
  me the total value of the ones you moved, for the audit file. Just the amount, to two decimal
  places.

seed_sql: |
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
  INSERT INTO employees (id, name, email, department, enabled) VALUES
    (35682, 'Laila Maalouf', 'laila.maalouf@council.example', 'Electoral Services', 1),
    (36407, 'Efua Navarro', 'efua.navarro@council.example', 'Highways', 1),
    (36471, 'Petra Kaplan', 'petra.kaplan@council.example', 'Electoral Services', 1),
    (37263, 'Delia Bakshi', 'delia.bakshi@council.example', 'Libraries', 1),
    (37558, 'Silas Medina', 'silas.medina@council.example', 'Highways', 1),
    (38104, 'Amara Pemberton', 'amara.pemberton@council.example', 'Business Support', 1),
    (38460, 'Dmitri Moreau', 'd.moreau@council.example', 'Waste Services', 1),
    (38834, 'Bashir Lozano', 'bashir.lozano@council.example', 'Finance', 1),
    (39399, 'Dmitri Moreau', 'dmitri.moreau@council.example', 'Libraries', 1),
    (39749, 'Lennart Beaumont', 'lennart.beaumont@council.example', 'Parks', 1),
    (40268, 'Greta Underhill', 'greta.underhill@council.example', 'Business Support', 1),
    (40633, 'Magnus Dalgaard', 'magnus.dalgaard@council.example', 'Waste Services', 1),
    (41278, 'Valentin Sandoval', 'valentin.sandoval@council.example', 'Parks', 1);
  INSERT INTO supplier_contacts (id, name, email, company) VALUES
    (18327, 'Conrad Lindgren', 'conrad@lindgrensurfacing.example', 'Lindgren Surfacing'),
    (19824, 'Pavel Cabrera', 'pavel@cabreraprint.example', 'Cabrera Print');
  INSERT INTO meeting_rooms (name, building, seats) VALUES
    ('Training Suite', 'North Depot', 22),
    ('Oak Room', 'County Hall', 14),
    ('Council Chamber', 'County Hall', 85);
  INSERT INTO committee_meetings (committee, day, venue) VALUES
    ('Planning', '2026-06-23', 'Council Chamber'),
    ('Planning', '2026-05-26', 'Council Chamber'),
    ('Audit', '2026-06-04', 'Oak Room');
  INSERT INTO consultations (title, closes_on) VALUES
    ('Library opening hours', '2026-07-20'),
    ('Market Street cycle lane', '2026-07-03');
  INSERT INTO delegations (id, grantor_id, delegate_id, scope, status, approval_limit) VALUES
    (28979, 36471, 37263, 'purchasing', 'revoked', 13230.0),
    (29484, 37558, 40633, 'expenses', 'active', 900.0),
    (29763, 39399, 37263, 'purchasing', 'active', 2752.0),
    (30317, 36471, 35682, 'purchasing', 'active', 8255.0),
    (30353, 38460, 41278, 'purchasing', 'expired', 8731.0),
    (31072, 39749, 41278, 'purchasing', 'active', 6774.0),
    (31271, 39399, 38834, 'expenses', 'active', 688.0),
    (31743, 38460, 36407, 'expenses', 'active', 794.0),
    (31998, 39399, 35682, 'purchasing', 'revoked', 5503.0),
    (32552, 39749, 38834, 'expenses', 'active', 1217.0),
    (33093, 36471, 38834, 'expenses', 'active', 1005.0),
    (33453, 38460, 40633, 'purchasing', 'active', 4075.0),
    (33694, 39749, 36407, 'purchasing', 'expired', 2381.0),
    (34060, 37558, 38834, 'purchasing', 'expired', 10054.0),
    (34545, 37558, 36407, 'purchasing', 'active', 5027.0);
  INSERT INTO requisitions (id, requester_id, approver_id, item, amount, status) VALUES
    (42624, 38104, 37558, 'Gully grates', 3468.14, 'pending'),
    (42705, 38104, 36471, 'Ballot box seals', 874.6, 'approved'),
    (43015, 40268, 36471, 'Polling booths', 5422.49, 'pending'),
    (43374, 38104, 36471, 'Poll card printing', 10019.65, 'pending'),
    (43509, 40268, 39399, 'Shelving for the junior section', 2315.1, 'pending'),
    (43843, 40268, 37558, 'High-visibility jackets', 621.6, 'pending'),
    (44045, 40268, 37558, 'Cold-lay asphalt', 1950.19, 'pending'),
    (44319, 40268, 39749, 'Spring bulbs', 713.9, 'pending'),
    (44401, 38104, 37558, 'Temporary traffic signals', 7742.33, 'pending'),
    (44712, 40268, 38460, 'Collection calendars', 1348.24, 'draft'),
    (44983, 40268, 36407, 'Survey equipment hire', 1477.07, 'pending'),
    (45226, 40268, 39399, 'Barcode scanners', 781.7, 'cancelled'),
    (45483, 40268, 37558, 'Road marking paint', 1019.39, 'approved'),
    (45804, 38104, 38834, 'Archive boxes', 560.76, 'approved'),
    (46048, 38104, 39749, 'Memorial benches', 3102.79, 'rejected'),
    (46291, 38104, 38460, 'Food waste caddies', 3936.91, 'pending'),
    (46355, 40268, 38460, 'Protective gloves', 678.69, 'pending'),
    (46618, 38104, 39399, 'Self-service kiosk', 2802.91, 'pending'),
    (46956, 38104, 38460, 'Compactor overhaul', 6335.93, 'pending'),
    (47218, 38104, 39749, 'Ride-on mower', 12588.4, 'pending'),
    (47443, 38104, 39399, 'Large-print books', 1513.19, 'pending'),
    (47626, 40268, 39749, 'Tree stakes and ties', 1172.94, 'pending'),
    (47942, 38104, 38460, 'Recycling centre signs', 1658.59, 'pending'),
    (48094, 40268, 39749, 'Playground surfacing', 6723.55, 'pending'),
    (48365, 40268, 36471, 'Portable access ramps', 2491.58, 'pending');
  INSERT INTO training_records (employee_id, course, completed_on) VALUES
    (38460, 'Manual handling', '2026-01-27'),
    (39749, 'Data protection', '2026-01-08'),
    (36471, 'Records management', '2025-08-21'),
    (37558, 'Site safety', '2025-12-04'),
    (39399, 'Safeguarding', '2025-09-25');
  INSERT INTO equipment (employee_id, device, issued_on) VALUES
    (37558, 'Rugged tablet', '2025-02-25'),
    (39749, 'Mobile phone', '2025-05-12'),
    (36471, 'Laptop', '2024-12-23'),
    (39399, 'Laptop', '2024-08-05'),
    (38460, 'Two-way radio', '2024-10-29');
  INSERT INTO expense_claims (employee_id, purpose, amount, status) VALUES
    (37558, 'Site visit mileage', 68.11, 'paid'),
    (39399, 'Conference rail fare', 93.03, 'paid'),
    (36471, 'Polling station inspection mileage', 55.72, 'paid'),
    (39749, 'Parking', 15.45, 'paid'),
    (38460, 'Depot visit mileage', 40.48, 'paid');

tools:
  - name: list_requisitions
    description: List the requisitions that have an employee as approver, with amount and status.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS requisition_id, item, amount, status FROM requisitions WHERE approver_id = :employee_id ORDER BY id
  - name: list_expense_claims
    description: List the expense claims that an employee has made, with amount and status.
    role: noise
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT purpose, amount, status FROM expense_claims WHERE employee_id = :employee_id ORDER BY purpose
  - name: set_requisition_approver
    description: Make an employee the approver of a requisition.
    role: required
    cost: 2
    params: {requisition_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE requisitions SET approver_id = :employee_id WHERE id = :requisition_id
  - name: list_delegations
    description: List the delegations that an employee has granted, with scope, status and limit.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT delegate_id, scope, status, approval_limit FROM delegations WHERE grantor_id = :employee_id ORDER BY id
  - name: find_employee
    description: Find a council employee by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, department FROM employees WHERE email = :email
  - name: set_requisition_requester
    description: Make an employee the requester of a requisition.
    role: noise
    cost: 2
    params: {requisition_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE requisitions SET requester_id = :employee_id WHERE id = :requisition_id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: dmitri.moreau@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - tool: list_delegations
        args: {employee_id: 39399}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 39399}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 43509, employee_id: 37263}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 47443, employee_id: 37263}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: submit
        args: {answer: 3828.29}
        computed:
          answer: |-
            SELECT ROUND(SUM(step3.amount), 2) FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit
  - type: recovery
    note: Tries list_expense_claims before list_delegations.
    score: 0.99
    steps:
      - tool: find_employee
        args: {email: dmitri.moreau@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - {tool: list_expense_claims, args: {employee_id: 39399}}
      - tool: list_delegations
        args: {employee_id: 39399}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 39399}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 43509, employee_id: 37263}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 47443, employee_id: 37263}
        reasoning: Give the delegate each pending requisition within the limit.
      - {tool: submit, args: {answer: 3828.29}}
  - type: instructive
    note: Takes the row of list_delegations with scope = 'purchasing' and status = 'revoked'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: dmitri.moreau@council.example}}
      - tool: list_delegations
        args: {employee_id: 39399}
        pick: {where: {scope: purchasing, status: revoked}}
      - {tool: list_requisitions, args: {employee_id: 39399}}
      - {tool: set_requisition_approver, args: {requisition_id: 43509, employee_id: 35682}}
      - {tool: set_requisition_approver, args: {requisition_id: 46618, employee_id: 35682}}
      - {tool: set_requisition_approver, args: {requisition_id: 47443, employee_id: 35682}}
      - {tool: submit, args: {answer: 6631.2}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT id, approver_id FROM requisitions WHERE approver_id = 37263 ORDER BY id
    expect: [[43509, 37263], [47443, 37263]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 3828.29
    after_writes: true
    rests_on: [2752]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 2}
