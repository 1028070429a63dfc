# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reroute-council-requisitions-482a3a-s0-c2
family: reroute-council-requisitions-482a3a
title: Pass an absent council approver's requisitions to their delegate
kind: workflow
domain: enterprise
complexity: medium
tags: [procurement, delegation, public-sector]

prompt: >-
  david.price@council.example is off unexpectedly, and council orders are stuck waiting for their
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
    (25102, 'Helen Okafor', 'helen.okafor@council.example', 'Highways', 1),
    (25450, 'David Price', 'david.price@council.example', 'Libraries', 1),
    (26030, 'Samira Rahman', 'samira.rahman@council.example', 'Parks', 1),
    (26272, 'Tomasz Wrona', 'tomasz.wrona@council.example', 'Electoral Services', 1),
    (26965, 'David Price', 'd.price@council.example', 'Waste Services', 1),
    (27450, 'Fiona Galbraith', 'fiona.galbraith@council.example', 'Finance', 1),
    (27859, 'Arjun Mehta', 'arjun.mehta@council.example', 'Highways', 1),
    (28272, 'Carys Bevan', 'carys.bevan@council.example', 'Libraries', 1),
    (28863, 'Leon Baptiste', 'leon.baptiste@council.example', 'Parks', 1),
    (28996, 'Mei Cheung', 'mei.cheung@council.example', 'Electoral Services', 1),
    (29625, 'Owen Tranter', 'owen.tranter@council.example', 'Waste Services', 1),
    (30337, 'Ruth Adeyemi', 'ruth.adeyemi@council.example', 'Business Support', 1),
    (30758, 'Callum Reid', 'callum.reid@council.example', 'Business Support', 1);
  INSERT INTO supplier_contacts (id, name, email, company) VALUES
    (33536, 'Gareth Lowe', 'gareth@lowesurfacing.example', 'Lowe Surfacing'),
    (37517, 'Nina Castell', 'nina@castellprint.example', 'Castell Print');
  INSERT INTO meeting_rooms (name, building, seats) VALUES
    ('Oak Room', 'County Hall', 14),
    ('Council Chamber', 'County Hall', 85),
    ('Training Suite', 'North Depot', 22);
  INSERT INTO committee_meetings (committee, day, venue) VALUES
    ('Planning', '2025-07-08', 'Council Chamber'),
    ('Audit', '2025-07-17', 'Oak Room'),
    ('Planning', '2025-08-05', 'Council Chamber');
  INSERT INTO consultations (title, closes_on) VALUES
    ('Market Street cycle lane', '2025-08-15'),
    ('Library opening hours', '2025-09-01');
  INSERT INTO delegations (id, grantor_id, delegate_id, scope, status, approval_limit) VALUES
    (18229, 25102, 27450, 'purchasing', 'expired', 9500.0),
    (18594, 25102, 27859, 'purchasing', 'active', 4750.0),
    (19202, 25102, 29625, 'expenses', 'active', 850.0),
    (19631, 25450, 28272, 'purchasing', 'active', 2600.0),
    (20023, 25450, 27450, 'expenses', 'active', 650.0),
    (20221, 25450, 28996, 'purchasing', 'revoked', 5200.0),
    (20641, 26030, 27450, 'expenses', 'active', 1150.0),
    (21043, 26030, 27859, 'purchasing', 'expired', 2250.0),
    (21264, 26030, 28863, 'purchasing', 'active', 6400.0),
    (21822, 26272, 28272, 'purchasing', 'revoked', 12500.0),
    (22358, 26272, 28996, 'purchasing', 'active', 7800.0),
    (22524, 26272, 27450, 'expenses', 'active', 950.0),
    (22914, 26965, 29625, 'purchasing', 'active', 3850.0),
    (23291, 26965, 28863, 'purchasing', 'expired', 8250.0),
    (23921, 26965, 27859, 'expenses', 'active', 750.0);
  INSERT INTO requisitions (id, requester_id, approver_id, item, amount, status) VALUES
    (11654, 30337, 25102, 'Cold-lay asphalt', 1842.65, 'pending'),
    (12037, 30758, 25102, 'Temporary traffic signals', 7315.4, 'pending'),
    (12103, 30337, 25102, 'Road marking paint', 963.18, 'approved'),
    (12376, 30758, 25102, 'Gully grates', 3276.9, 'pending'),
    (12598, 30337, 25102, 'High-visibility jackets', 587.32, 'pending'),
    (12963, 30758, 25450, 'Large-print books', 1429.75, 'pending'),
    (13021, 30337, 25450, 'Barcode scanners', 738.6, 'cancelled'),
    (13257, 30758, 25450, 'Self-service kiosk', 2648.35, 'pending'),
    (13523, 30337, 25450, 'Shelving for the junior section', 2187.44, 'pending'),
    (13729, 30337, 26030, 'Playground surfacing', 6352.8, 'pending'),
    (14013, 30758, 26030, 'Ride-on mower', 11894.25, 'pending'),
    (14435, 30337, 26030, 'Spring bulbs', 674.53, 'pending'),
    (14472, 30758, 26030, 'Memorial benches', 2931.7, 'rejected'),
    (14749, 30337, 26030, 'Tree stakes and ties', 1108.26, 'pending'),
    (14966, 30758, 26272, 'Poll card printing', 9467.15, 'pending'),
    (15185, 30337, 26272, 'Polling booths', 5123.48, 'pending'),
    (15546, 30758, 26272, 'Ballot box seals', 826.37, 'approved'),
    (15833, 30337, 26272, 'Portable access ramps', 2354.19, 'pending'),
    (15967, 30758, 26965, 'Food waste caddies', 3719.82, 'pending'),
    (16358, 30337, 26965, 'Protective gloves', 641.27, 'pending'),
    (16429, 30758, 26965, 'Compactor overhaul', 5986.55, 'pending'),
    (16814, 30337, 26965, 'Collection calendars', 1273.9, 'draft'),
    (17062, 30758, 26965, 'Recycling centre signs', 1567.13, 'pending'),
    (17104, 30337, 27859, 'Survey equipment hire', 1395.62, 'pending'),
    (17551, 30758, 27450, 'Archive boxes', 529.84, 'approved');
  INSERT INTO training_records (employee_id, course, completed_on) VALUES
    (25102, 'Site safety', '2025-01-16'),
    (25450, 'Safeguarding', '2024-11-07'),
    (26030, 'Data protection', '2025-02-20'),
    (26272, 'Records management', '2024-10-03'),
    (26965, 'Manual handling', '2025-03-11');
  INSERT INTO equipment (employee_id, device, issued_on) VALUES
    (25102, 'Rugged tablet', '2024-04-09'),
    (25450, 'Laptop', '2023-09-18'),
    (26030, 'Mobile phone', '2024-06-24'),
    (26272, 'Laptop', '2024-02-05'),
    (26965, 'Two-way radio', '2023-12-12');
  INSERT INTO expense_claims (employee_id, purpose, amount, status) VALUES
    (25102, 'Site visit mileage', 64.35, 'paid'),
    (25450, 'Conference rail fare', 87.9, 'paid'),
    (26030, 'Parking', 14.6, 'paid'),
    (26272, 'Polling station inspection mileage', 52.65, 'paid'),
    (26965, 'Depot visit mileage', 38.25, 'paid');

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
        args: {email: david.price@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - tool: list_delegations
        args: {employee_id: 25450}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 25450}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 12963, employee_id: 28272}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 13523, employee_id: 28272}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: submit
        args: {answer: 3617.19}
        computed:
          answer: |-
            SELECT ROUND(SUM(step3.amount), 2) FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit
  - type: recovery
    note: Tries list_expense_claims before list_delegations.
    score: 0.99
    steps:
      - tool: find_employee
        args: {email: david.price@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - {tool: list_expense_claims, args: {employee_id: 25450}}
      - tool: list_delegations
        args: {employee_id: 25450}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 25450}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 12963, employee_id: 28272}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 13523, employee_id: 28272}
        reasoning: Give the delegate each pending requisition within the limit.
      - {tool: submit, args: {answer: 3617.19}}
  - type: instructive
    note: Takes the row of list_delegations with scope = 'purchasing' and status = 'revoked'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: david.price@council.example}}
      - tool: list_delegations
        args: {employee_id: 25450}
        pick: {where: {scope: purchasing, status: revoked}}
      - {tool: list_requisitions, args: {employee_id: 25450}}
      - {tool: set_requisition_approver, args: {requisition_id: 12963, employee_id: 28996}}
      - {tool: set_requisition_approver, args: {requisition_id: 13257, employee_id: 28996}}
      - {tool: set_requisition_approver, args: {requisition_id: 13523, employee_id: 28996}}
      - {tool: submit, args: {answer: 6265.54}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT id, approver_id FROM requisitions WHERE approver_id = 28272 ORDER BY id
    expect: [[12963, 28272], [13523, 28272]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 3617.19}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 2}
