# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reroute-council-requisitions-482a3a-s0-c1
family: reroute-council-requisitions-482a3a
title: Pass an absent council approver's requisitions to their delegate
kind: workflow
domain: enterprise
complexity: medium
tags: [procurement, delegation, public-sector]

prompt: >-
  helen.okafor@council.example is off unexpectedly, and council orders are stuck waiting for their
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
    (33511, 'Helen Okafor', 'helen.okafor@council.example', 'Highways', 1),
    (34021, 'David Price', 'david.price@council.example', 'Libraries', 1),
    (34489, 'Samira Rahman', 'samira.rahman@council.example', 'Parks', 1),
    (34939, 'Tomasz Wrona', 'tomasz.wrona@council.example', 'Electoral Services', 1),
    (35328, 'David Price', 'd.price@council.example', 'Waste Services', 1),
    (35684, 'Fiona Galbraith', 'fiona.galbraith@council.example', 'Finance', 1),
    (36141, 'Arjun Mehta', 'arjun.mehta@council.example', 'Highways', 1),
    (36551, 'Carys Bevan', 'carys.bevan@council.example', 'Libraries', 1),
    (36821, 'Leon Baptiste', 'leon.baptiste@council.example', 'Parks', 1),
    (37670, 'Mei Cheung', 'mei.cheung@council.example', 'Electoral Services', 1),
    (37958, 'Owen Tranter', 'owen.tranter@council.example', 'Waste Services', 1),
    (38340, 'Ruth Adeyemi', 'ruth.adeyemi@council.example', 'Business Support', 1),
    (38801, 'Callum Reid', 'callum.reid@council.example', 'Business Support', 1);
  INSERT INTO supplier_contacts (id, name, email, company) VALUES
    (42485, 'Gareth Lowe', 'gareth@lowesurfacing.example', 'Lowe Surfacing'),
    (46018, 'Nina Castell', 'nina@castellprint.example', 'Castell Print');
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
    (26621, 33511, 35684, 'purchasing', 'expired', 9500.0),
    (26981, 33511, 36141, 'purchasing', 'active', 4750.0),
    (27523, 33511, 37958, 'expenses', 'active', 850.0),
    (27799, 34021, 36551, 'purchasing', 'active', 2600.0),
    (28133, 34021, 35684, 'expenses', 'active', 650.0),
    (28457, 34021, 37670, 'purchasing', 'revoked', 5200.0),
    (28929, 34489, 35684, 'expenses', 'active', 1150.0),
    (29301, 34489, 36141, 'purchasing', 'expired', 2250.0),
    (29648, 34489, 36821, 'purchasing', 'active', 6400.0),
    (30043, 34939, 36551, 'purchasing', 'revoked', 12500.0),
    (30448, 34939, 37670, 'purchasing', 'active', 7800.0),
    (31049, 34939, 35684, 'expenses', 'active', 950.0),
    (31464, 35328, 37958, 'purchasing', 'active', 3850.0),
    (31786, 35328, 36821, 'purchasing', 'expired', 8250.0),
    (32074, 35328, 36141, 'expenses', 'active', 750.0);
  INSERT INTO requisitions (id, requester_id, approver_id, item, amount, status) VALUES
    (19936, 38340, 33511, 'Cold-lay asphalt', 1842.65, 'pending'),
    (20288, 38801, 33511, 'Temporary traffic signals', 7315.4, 'pending'),
    (20478, 38340, 33511, 'Road marking paint', 963.18, 'approved'),
    (20772, 38801, 33511, 'Gully grates', 3276.9, 'pending'),
    (21004, 38340, 33511, 'High-visibility jackets', 587.32, 'pending'),
    (21079, 38801, 34021, 'Large-print books', 1429.75, 'pending'),
    (21518, 38340, 34021, 'Barcode scanners', 738.6, 'cancelled'),
    (21632, 38801, 34021, 'Self-service kiosk', 2648.35, 'pending'),
    (21861, 38340, 34021, 'Shelving for the junior section', 2187.44, 'pending'),
    (22213, 38340, 34489, 'Playground surfacing', 6352.8, 'pending'),
    (22375, 38801, 34489, 'Ride-on mower', 11894.25, 'pending'),
    (22540, 38340, 34489, 'Spring bulbs', 674.53, 'pending'),
    (22835, 38801, 34489, 'Memorial benches', 2931.7, 'rejected'),
    (22988, 38340, 34489, 'Tree stakes and ties', 1108.26, 'pending'),
    (23283, 38801, 34939, 'Poll card printing', 9467.15, 'pending'),
    (23620, 38340, 34939, 'Polling booths', 5123.48, 'pending'),
    (23847, 38801, 34939, 'Ballot box seals', 826.37, 'approved'),
    (23932, 38340, 34939, 'Portable access ramps', 2354.19, 'pending'),
    (24190, 38801, 35328, 'Food waste caddies', 3719.82, 'pending'),
    (24543, 38340, 35328, 'Protective gloves', 641.27, 'pending'),
    (24797, 38801, 35328, 'Compactor overhaul', 5986.55, 'pending'),
    (25119, 38340, 35328, 'Collection calendars', 1273.9, 'draft'),
    (25207, 38801, 35328, 'Recycling centre signs', 1567.13, 'pending'),
    (25599, 38340, 36141, 'Survey equipment hire', 1395.62, 'pending'),
    (25812, 38801, 35684, 'Archive boxes', 529.84, 'approved');
  INSERT INTO training_records (employee_id, course, completed_on) VALUES
    (33511, 'Site safety', '2025-01-16'),
    (34021, 'Safeguarding', '2024-11-07'),
    (34489, 'Data protection', '2025-02-20'),
    (34939, 'Records management', '2024-10-03'),
    (35328, 'Manual handling', '2025-03-11');
  INSERT INTO equipment (employee_id, device, issued_on) VALUES
    (33511, 'Rugged tablet', '2024-04-09'),
    (34021, 'Laptop', '2023-09-18'),
    (34489, 'Mobile phone', '2024-06-24'),
    (34939, 'Laptop', '2024-02-05'),
    (35328, 'Two-way radio', '2023-12-12');
  INSERT INTO expense_claims (employee_id, purpose, amount, status) VALUES
    (33511, 'Site visit mileage', 64.35, 'paid'),
    (34021, 'Conference rail fare', 87.9, 'paid'),
    (34489, 'Parking', 14.6, 'paid'),
    (34939, 'Polling station inspection mileage', 52.65, 'paid'),
    (35328, 'Depot visit mileage', 38.25, 'paid');

tools:
  - name: list_training_records
    description: List the courses that an employee has completed, with the date of each.
    role: noise
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT course, completed_on FROM training_records WHERE employee_id = :employee_id ORDER BY completed_on
  - name: list_requisitions
    description: List the requisitions that have an employee as approver, with amount and status.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS requisition_id, item, amount, status FROM requisitions WHERE approver_id = :employee_id ORDER BY id
  - name: find_employee
    description: Find a council employee by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, department FROM employees WHERE email = :email
  - name: set_requisition_approver
    description: Make an employee the approver of a requisition.
    role: required
    cost: 2
    params: {requisition_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE requisitions SET approver_id = :employee_id WHERE id = :requisition_id
  - name: set_requisition_requester
    description: Make an employee the requester of a requisition.
    role: noise
    cost: 2
    params: {requisition_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE requisitions SET requester_id = :employee_id WHERE id = :requisition_id
  - name: list_delegations
    description: List the delegations that an employee has granted, with scope, status and limit.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT delegate_id, scope, status, approval_limit FROM delegations WHERE grantor_id = :employee_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 12, budget: 15}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: helen.okafor@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - tool: list_delegations
        args: {employee_id: 33511}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 33511}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 19936, employee_id: 36141}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 20772, employee_id: 36141}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 21004, employee_id: 36141}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: submit
        args: {answer: 5706.87}
        computed:
          answer: |-
            SELECT ROUND(SUM(step3.amount), 2) FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit
  - type: recovery
    note: Tries list_training_records before list_delegations.
    score: 0.99
    steps:
      - tool: find_employee
        args: {email: helen.okafor@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - {tool: list_training_records, args: {employee_id: 33511}}
      - tool: list_delegations
        args: {employee_id: 33511}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 33511}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 19936, employee_id: 36141}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 20772, employee_id: 36141}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 21004, employee_id: 36141}
        reasoning: Give the delegate each pending requisition within the limit.
      - {tool: submit, args: {answer: 5706.87}}
  - type: instructive
    note: Takes the row of list_delegations with scope = 'purchasing' and status = 'expired'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: helen.okafor@council.example}}
      - tool: list_delegations
        args: {employee_id: 33511}
        pick: {where: {scope: purchasing, status: expired}}
      - {tool: list_requisitions, args: {employee_id: 33511}}
      - {tool: set_requisition_approver, args: {requisition_id: 19936, employee_id: 35684}}
      - {tool: set_requisition_approver, args: {requisition_id: 20288, employee_id: 35684}}
      - {tool: set_requisition_approver, args: {requisition_id: 20772, employee_id: 35684}}
      - {tool: set_requisition_approver, args: {requisition_id: 21004, employee_id: 35684}}
      - {tool: submit, args: {answer: 13022.27}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT id, approver_id FROM requisitions WHERE approver_id = 36141 ORDER BY id
    expect: [[19936, 36141], [20772, 36141], [21004, 36141], [25599, 36141]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 5706.87}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 1}
