# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: reroute-council-requisitions-482a3a-s0-c1
family: reroute-council-requisitions-482a3a
title: Pass an absent council approver's requisitions to their delegate
kind: workflow
domain: enterprise
complexity: medium
tags: [procurement, delegation, public-sector]

prompt: >-
  tobias.obuya@council.example is off unexpectedly, and council orders are stuck waiting for their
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
    (11713, 'Felix Hamada', 'felix.hamada@council.example', 'Finance', 1),
    (12556, 'Zainab Sandoval', 'zainab.sandoval@council.example', 'Libraries', 1),
    (12751, 'Olga Strand', 'olga.strand@council.example', 'Waste Services', 1),
    (13496, 'Fabian Lombardi', 'fabian.lombardi@council.example', 'Business Support', 1),
    (13609, 'Nestor Vasquez', 'nestor.vasquez@council.example', 'Libraries', 1),
    (14407, 'Keiko Pillai', 'keiko.pillai@council.example', 'Electoral Services', 1),
    (14881, 'Amara Medina', 'amara.medina@council.example', 'Parks', 1),
    (14996, 'Tobias Obuya', 'tobias.obuya@council.example', 'Highways', 1),
    (15708, 'Irina Szabo', 'irina.szabo@council.example', 'Electoral Services', 1),
    (16253, 'Aiko Espinoza', 'aiko.espinoza@council.example', 'Parks', 1),
    (16579, 'Umar Brennan', 'umar.brennan@council.example', 'Highways', 1),
    (16786, 'Esme Moreau', 'esme.moreau@council.example', 'Business Support', 1),
    (17233, 'Nestor Vasquez', 'n.vasquez@council.example', 'Waste Services', 1);
  INSERT INTO supplier_contacts (id, name, email, company) VALUES
    (19824, 'Julian Cabrera', 'julian@cabreraprint.example', 'Cabrera Print'),
    (21947, 'Greta Lundy', 'greta@lundysurfacing.example', 'Lundy Surfacing');
  INSERT INTO meeting_rooms (name, building, seats) VALUES
    ('Training Suite', 'North Depot', 22),
    ('Council Chamber', 'County Hall', 85),
    ('Oak Room', 'County Hall', 14);
  INSERT INTO committee_meetings (committee, day, venue) VALUES
    ('Planning', '2026-12-01', 'Council Chamber'),
    ('Planning', '2026-11-03', 'Council Chamber'),
    ('Audit', '2026-11-12', 'Oak Room');
  INSERT INTO consultations (title, closes_on) VALUES
    ('Library opening hours', '2026-12-28'),
    ('Market Street cycle lane', '2026-12-11');
  INSERT INTO delegations (id, grantor_id, delegate_id, scope, status, approval_limit) VALUES
    (37384, 14407, 11713, 'expenses', 'active', 778.0),
    (37785, 17233, 14881, 'purchasing', 'expired', 6752.0),
    (38059, 17233, 16579, 'expenses', 'active', 614.0),
    (38378, 14407, 15708, 'purchasing', 'active', 6384.0),
    (39055, 14996, 16579, 'purchasing', 'active', 3888.0),
    (39137, 16253, 16579, 'purchasing', 'expired', 1842.0),
    (39642, 14407, 12556, 'purchasing', 'revoked', 10231.0),
    (40173, 14996, 12751, 'expenses', 'active', 696.0),
    (40293, 17233, 12751, 'purchasing', 'active', 3151.0),
    (40825, 16253, 14881, 'purchasing', 'active', 5238.0),
    (41152, 14996, 11713, 'purchasing', 'expired', 7775.0),
    (41857, 16253, 11713, 'expenses', 'active', 941.0),
    (42024, 13609, 12556, 'purchasing', 'active', 2128.0),
    (42623, 13609, 11713, 'expenses', 'active', 532.0),
    (42818, 13609, 15708, 'purchasing', 'revoked', 4256.0);
  INSERT INTO requisitions (id, requester_id, approver_id, item, amount, status) VALUES
    (30719, 13496, 16579, 'Survey equipment hire', 1142.27, 'pending'),
    (30934, 13496, 16253, 'Tree stakes and ties', 907.07, 'pending'),
    (31298, 13496, 13609, 'Barcode scanners', 604.52, 'cancelled'),
    (31403, 13496, 14996, 'High-visibility jackets', 480.7, 'pending'),
    (31714, 16786, 14407, 'Ballot box seals', 676.35, 'approved'),
    (31960, 13496, 14996, 'Road marking paint', 788.33, 'approved'),
    (32094, 16786, 14407, 'Poll card printing', 7748.53, 'pending'),
    (32337, 16786, 16253, 'Ride-on mower', 9735.02, 'pending'),
    (32547, 13496, 13609, 'Shelving for the junior section', 1790.34, 'pending'),
    (32932, 16786, 17233, 'Compactor overhaul', 4899.78, 'pending'),
    (33167, 16786, 14996, 'Temporary traffic signals', 5987.4, 'pending'),
    (33324, 16786, 16253, 'Memorial benches', 2399.49, 'rejected'),
    (33508, 13496, 17233, 'Protective gloves', 524.86, 'pending'),
    (33825, 16786, 11713, 'Archive boxes', 433.66, 'approved'),
    (34144, 13496, 14996, 'Cold-lay asphalt', 1508.14, 'pending'),
    (34365, 16786, 17233, 'Recycling centre signs', 1282.64, 'pending'),
    (34615, 16786, 17233, 'Food waste caddies', 3044.54, 'pending'),
    (34854, 13496, 14407, 'Portable access ramps', 1926.82, 'pending'),
    (34947, 13496, 14407, 'Polling booths', 4193.39, 'pending'),
    (35271, 16786, 13609, 'Self-service kiosk', 2167.58, 'pending'),
    (35510, 16786, 14996, 'Gully grates', 2682.03, 'pending'),
    (35810, 13496, 16253, 'Playground surfacing', 5199.54, 'pending'),
    (36020, 13496, 17233, 'Collection calendars', 1042.64, 'draft'),
    (36198, 13496, 16253, 'Spring bulbs', 552.08, 'pending'),
    (36418, 16786, 13609, 'Large-print books', 1170.2, 'pending');
  INSERT INTO training_records (employee_id, course, completed_on) VALUES
    (13609, 'Safeguarding', '2026-03-05'),
    (14407, 'Records management', '2026-01-29'),
    (16253, 'Data protection', '2026-06-18'),
    (17233, 'Manual handling', '2026-07-07'),
    (14996, 'Site safety', '2026-05-14');
  INSERT INTO equipment (employee_id, device, issued_on) VALUES
    (13609, 'Laptop', '2025-01-13'),
    (17233, 'Two-way radio', '2025-04-08'),
    (14407, 'Laptop', '2025-06-02'),
    (16253, 'Mobile phone', '2025-10-20'),
    (14996, 'Rugged tablet', '2025-08-05');
  INSERT INTO expense_claims (employee_id, purpose, amount, status) VALUES
    (16253, 'Parking', 11.95, 'paid'),
    (14407, 'Polling station inspection mileage', 43.09, 'paid'),
    (13609, 'Conference rail fare', 71.94, 'paid'),
    (14996, 'Site visit mileage', 52.67, 'paid'),
    (17233, 'Depot visit mileage', 31.31, 'paid');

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
        args: {email: tobias.obuya@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - tool: list_delegations
        args: {employee_id: 14996}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 14996}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 31403, employee_id: 16579}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 34144, employee_id: 16579}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 35510, employee_id: 16579}
        computed:
          requisition_id: |-
            SELECT requisition_id FROM (SELECT step3.requisition_id AS requisition_id FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit ORDER BY step3.requisition_id)
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: submit
        args: {answer: 4670.87}
        computed:
          answer: |-
            SELECT ROUND(SUM(step3.amount), 2) FROM step3, step2 WHERE step3.status = 'pending' AND step3.amount <= step2.approval_limit
  - type: recovery
    note: Tries list_training_records before list_delegations.
    score: 0.99
    steps:
      - tool: find_employee
        args: {email: tobias.obuya@council.example}
        reasoning: Identify the absent approver by address, since names repeat.
      - {tool: list_training_records, args: {employee_id: 14996}}
      - tool: list_delegations
        args: {employee_id: 14996}
        pick: {where: {scope: purchasing, status: active}}
        reasoning: The active purchasing delegation gives the delegate and the limit.
      - tool: list_requisitions
        args: {employee_id: 14996}
        reasoning: Read the absent approver's queue.
      - tool: set_requisition_approver
        args: {requisition_id: 31403, employee_id: 16579}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 34144, employee_id: 16579}
        reasoning: Give the delegate each pending requisition within the limit.
      - tool: set_requisition_approver
        args: {requisition_id: 35510, employee_id: 16579}
        reasoning: Give the delegate each pending requisition within the limit.
      - {tool: submit, args: {answer: 4670.87}}
  - type: instructive
    note: Takes the row of list_delegations with scope = 'expenses' and status = 'active'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: tobias.obuya@council.example}}
      - tool: list_delegations
        args: {employee_id: 14996}
        pick: {where: {scope: expenses, status: active}}
      - {tool: list_requisitions, args: {employee_id: 14996}}
      - {tool: set_requisition_approver, args: {requisition_id: 31403, employee_id: 12751}}
      - {tool: submit, args: {answer: 480.7}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT id, approver_id FROM requisitions WHERE approver_id = 16579 ORDER BY id
    expect: [[30719, 16579], [31403, 16579], [34144, 16579], [35510, 16579]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 4670.87
    after_writes: true
    rests_on: [3888]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 1}
