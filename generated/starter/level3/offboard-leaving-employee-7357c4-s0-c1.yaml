# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: offboard-leaving-employee-7357c4-s0-c1
family: offboard-leaving-employee-7357c4
title: Hand over a leaver's tasks and pay out unused leave
kind: workflow
domain: enterprise
complexity: hard
tags: [offboarding, handover, payroll]

prompt: |-
  miriam.hashemi@example.com is leaving us, and today, 2025-08-29, is their last day. Could you hand over their work, settle their leave and record the departure?

  All of their tasks that are open or blocked should go to one person: of the members of their team whose status is active, the one with the most free hours.

  Please book a single payout for the unused days on their 2025 leave account. That's the accrued days plus the carried-over days, less the approved annual leave on that account; no other requests count. Use the daily rate of their signed contract with the latest start date, and round to the cent. Then tell me what the payout comes to, just the amount.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id), status TEXT NOT NULL, free_hours INTEGER NOT NULL, last_day TEXT);
  CREATE TABLE resignations (employee_id INTEGER NOT NULL REFERENCES employees (id), agreed_day TEXT NOT NULL);
  CREATE TABLE tasks (id INTEGER PRIMARY KEY, assignee_id INTEGER NOT NULL REFERENCES employees (id), title TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE leave_accounts (id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees (id), year INTEGER NOT NULL, accrued_days REAL NOT NULL, carried_over_days REAL NOT NULL);
  CREATE TABLE leave_requests (id INTEGER PRIMARY KEY, account_id INTEGER NOT NULL REFERENCES leave_accounts (id), first_day TEXT NOT NULL, days REAL NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE contracts (id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees (id), starts_on TEXT NOT NULL, status TEXT NOT NULL, daily_rate REAL NOT NULL);
  CREATE TABLE leave_payouts (employee_id INTEGER NOT NULL REFERENCES employees (id), amount REAL NOT NULL);
  CREATE TABLE deductions (employee_id INTEGER NOT NULL REFERENCES employees (id), amount REAL NOT NULL);
  CREATE TABLE trainings (employee_id INTEGER NOT NULL REFERENCES employees (id), course TEXT NOT NULL, completed_on TEXT NOT NULL);
  CREATE TABLE expense_claims (employee_id INTEGER NOT NULL REFERENCES employees (id), purpose TEXT NOT NULL, total REAL NOT NULL, paid_on TEXT NOT NULL);
  CREATE TABLE team_meetings (team_id INTEGER NOT NULL REFERENCES teams (id), topic TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE desks (email TEXT NOT NULL, building TEXT NOT NULL, desk TEXT NOT NULL);
  CREATE TABLE rooms (name TEXT NOT NULL, building TEXT NOT NULL, equipment TEXT NOT NULL);
  CREATE TABLE vendors (name TEXT NOT NULL, service TEXT NOT NULL);
  CREATE TABLE announcements (posted_on TEXT NOT NULL, headline TEXT NOT NULL);
  INSERT INTO teams (id, name) VALUES
    (17177, 'Procurement'),
    (19413, 'Marketing'),
    (19831, 'Data Platform');
  INSERT INTO desks (email, building, desk) VALUES
    ('q.ribeiro@example.com', 'Harbour House', 'H-A6'),
    ('alba.salazar@example.com', 'Harbour House', 'H-D3'),
    ('fabian.farouk@example.com', 'Mill Court', 'M-C5'),
    ('miriam.hashemi@example.com', 'Harbour House', 'H-A4'),
    ('beatriz.marchetti@example.com', 'Mill Court', 'M-C2');
  INSERT INTO rooms (name, building, equipment) VALUES
    ('Rowan', 'Mill Court', 'Projector'),
    ('Cedar', 'Harbour House', 'Whiteboard'),
    ('Birch', 'Harbour House', 'Video screen');
  INSERT INTO vendors (name, service) VALUES
    ('Barros', 'Cleaning'),
    ('Guerrero Kitchens', 'Catering'),
    ('Sandoval Parcel', 'Courier');
  INSERT INTO announcements (posted_on, headline) VALUES
    ('2025-08-06', 'The canteen now serves breakfast'),
    ('2025-07-03', 'New bicycle racks at Mill Court');
  INSERT INTO employees (id, name, email, team_id, status, free_hours, last_day) VALUES
    (32568, 'Bashir Szabo', 'bashir.szabo@example.com', 19413, 'on_leave', 36, NULL),
    (33259, 'Quentin Ribeiro', 'quentin.ribeiro@example.com', 19831, 'active', 11, NULL),
    (33439, 'Miriam Hashemi', 'miriam.hashemi@example.com', 17177, 'serving_notice', 22, NULL),
    (33743, 'Renata Moreau', 'renata.moreau@example.com', 19831, 'departed', 40, '2025-02-28'),
    (34244, 'Alba Salazar', 'alba.salazar@example.com', 19413, 'serving_notice', 27, NULL),
    (34785, 'Fabian Farouk', 'fabian.farouk@example.com', 19831, 'serving_notice', 8, NULL),
    (35249, 'Helga Hamada', 'helga.hamada@example.com', 19413, 'active', 5, NULL),
    (35538, 'Quentin Ribeiro', 'q.ribeiro@example.com', 17177, 'serving_notice', 6, NULL),
    (35968, 'Hassan Macaulay', 'hassan.macaulay@example.com', 17177, 'on_leave', 32, NULL),
    (36731, 'Beatriz Marchetti', 'b.marchetti@example.com', 19413, 'active', 13, NULL),
    (36834, 'Beatriz Marchetti', 'beatriz.marchetti@example.com', 19831, 'serving_notice', 19, NULL),
    (37462, 'Carmen Kaplan', 'carmen.kaplan@example.com', 17177, 'active', 9, NULL),
    (37975, 'Silas Vogel', 'silas.vogel@example.com', 19831, 'active', 17, NULL),
    (38297, 'Oskar Kruger', 'oskar.kruger@example.com', 17177, 'active', 14, NULL);
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (19413, 'Campaign check-in', 'Thursday'),
    (19831, 'Sprint planning', 'Monday'),
    (17177, 'Sourcing review', 'Tuesday');
  INSERT INTO resignations (employee_id, agreed_day) VALUES
    (34244, '2025-10-31'),
    (33439, '2025-08-29'),
    (34785, '2025-10-17'),
    (36834, '2025-09-30'),
    (35538, '2025-09-12');
  INSERT INTO tasks (id, assignee_id, title, status) VALUES
    (39422, 38297, 'Compare courier prices', 'open'),
    (39596, 36834, 'Migrate the billing pipeline', 'blocked'),
    (40052, 34244, 'Book the trade fair stand', 'done'),
    (40168, 34785, 'Add freshness alerts', 'open'),
    (40415, 34785, 'Tune the nightly export', 'open'),
    (40830, 34785, 'Archive old event logs', 'blocked'),
    (41162, 34785, 'Trial a new dashboard tool', 'cancelled'),
    (41329, 33259, 'Upgrade the reporting database', 'open'),
    (41738, 33439, 'Review laptop tender bids', 'blocked'),
    (41760, 36834, 'Retire the old scheduler', 'done'),
    (42286, 34244, 'Reprint the brochure', 'cancelled'),
    (42480, 36731, 'Plan the partner webinar', 'open'),
    (42666, 34244, 'Draft the winter campaign', 'open'),
    (42983, 33439, 'Pilot the purchasing card', 'cancelled'),
    (43164, 35538, 'Update the supplier scorecard', 'open'),
    (43397, 34244, 'Approve the customer video', 'blocked'),
    (43856, 35538, 'Publish the spend report', 'done'),
    (44060, 35538, 'Collect insurance certificates', 'blocked'),
    (44303, 36834, 'Document the warehouse schema', 'open'),
    (44640, 33439, 'Audit packaging suppliers', 'done'),
    (44910, 35538, 'Negotiate the cleaning agreement', 'open'),
    (45119, 33439, 'Renew the freight agreement', 'open');
  INSERT INTO leave_accounts (id, employee_id, year, accrued_days, carried_over_days) VALUES
    (46206, 34244, 2024, 30.1, 3.8),
    (46515, 35538, 2024, 26.9, 2.2),
    (46978, 34244, 2025, 25.3, 1.6),
    (47713, 35538, 2025, 19.4, 4.8),
    (47899, 33259, 2025, 17.7, 2.2),
    (48665, 33439, 2025, 18.8, 3.2),
    (49045, 34785, 2025, 21.0, 5.4),
    (49718, 33439, 2024, 27.9, 1.6),
    (50109, 36834, 2024, 30.1, 0.0),
    (50438, 34785, 2024, 26.9, 1.1),
    (51192, 36731, 2025, 21.5, 4.0),
    (51753, 36834, 2025, 22.6, 2.7);
  INSERT INTO contracts (id, employee_id, starts_on, status, daily_rate) VALUES
    (25807, 33439, '2025-07-01', 'draft', 280.8),
    (26172, 35538, '2025-01-01', 'signed', 222.97),
    (26611, 34244, '2022-10-01', 'signed', 249.19),
    (26904, 36834, '2025-08-01', 'draft', 374.37),
    (27255, 36731, '2023-08-01', 'signed', 238.91),
    (27824, 33259, '2024-05-01', 'signed', 309.32),
    (28030, 36834, '2023-02-01', 'signed', 356.18),
    (28466, 35538, '2021-09-01', 'signed', 198.41),
    (28747, 34785, '2024-01-01', 'signed', 299.06),
    (29073, 36834, '2024-11-01', 'signed', 319.19),
    (29629, 35538, '2025-06-01', 'withdrawn', 243.85),
    (29789, 34785, '2020-06-01', 'signed', 257.62),
    (30018, 34244, '2025-09-01', 'draft', 292.88),
    (30544, 34244, '2025-03-01', 'signed', 274.11),
    (30898, 33439, '2024-04-01', 'signed', 262.02),
    (31097, 34785, '2025-05-01', 'withdrawn', 325.23),
    (31537, 33439, '2022-03-01', 'signed', 234.86);
  INSERT INTO leave_payouts (employee_id, amount) VALUES
    (33743, 1013.2);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (33439, 'Negotiation skills', '2024-10-08'),
    (34244, 'Brand writing', '2025-04-02'),
    (36834, 'Data protection', '2025-01-15'),
    (34785, 'First aid', '2024-11-19'),
    (35538, 'Supplier ethics', '2025-02-11');
  INSERT INTO expense_claims (employee_id, purpose, total, paid_on) VALUES
    (35538, 'Airport taxi', 51.45, '2025-03-28'),
    (34244, 'Client lunch', 79.95, '2025-07-25'),
    (34785, 'Technical books', 67.9, '2025-05-30'),
    (33439, 'Train to a supplier visit', 92.96, '2025-04-25'),
    (36834, 'Conference hotel', 204.25, '2025-06-27');
  INSERT INTO leave_requests (id, account_id, first_day, days, kind, status) VALUES
    (52902, 46978, '2025-03-03', 4.8, 'annual', 'approved'),
    (53192, 48665, '2025-07-07', 8.6, 'annual', 'approved'),
    (53432, 51192, '2025-06-02', 8.6, 'annual', 'approved'),
    (53570, 51753, '2025-03-10', 4.0, 'annual', 'approved'),
    (53883, 46978, '2025-05-05', 5.4, 'annual', 'cancelled'),
    (53947, 51753, '2025-08-11', 3.2, 'annual', 'cancelled'),
    (54309, 51753, '2025-05-19', 6.5, 'unpaid', 'approved'),
    (54516, 49718, '2024-07-01', 26.3, 'annual', 'approved'),
    (54694, 47713, '2025-07-21', 5.4, 'annual', 'rejected'),
    (55018, 49045, '2025-08-04', 3.8, 'annual', 'approved'),
    (55105, 46978, '2025-08-04', 15.1, 'annual', 'approved'),
    (55466, 48665, '2025-02-17', 5.4, 'annual', 'approved'),
    (55690, 49045, '2025-02-03', 8.1, 'annual', 'approved'),
    (55749, 46978, '2025-06-10', 3.2, 'sick', 'approved'),
    (55971, 46515, '2024-08-05', 24.2, 'annual', 'approved'),
    (56280, 49045, '2025-04-22', 4.0, 'sick', 'approved'),
    (56598, 48665, '2025-03-24', 2.2, 'sick', 'approved'),
    (56749, 49045, '2025-06-23', 6.5, 'annual', 'rejected'),
    (56915, 48665, '2025-05-12', 4.0, 'annual', 'cancelled'),
    (57127, 47713, '2025-01-20', 3.2, 'sick', 'approved'),
    (57381, 51753, '2025-07-14', 10.8, 'annual', 'approved'),
    (57687, 47713, '2025-04-07', 9.7, 'annual', 'approved'),
    (57912, 50109, '2024-06-03', 27.4, 'annual', 'approved'),
    (57956, 46206, '2024-07-22', 32.3, 'annual', 'approved'),
    (58375, 47899, '2025-05-26', 5.4, 'annual', 'approved'),
    (58516, 47713, '2025-06-16', 2.7, 'annual', 'approved'),
    (58657, 50438, '2024-07-15', 22.6, 'annual', 'approved');

tools:
  - name: find_employee
    description: Find an employee by work email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, team_id FROM employees WHERE email = :email
  - name: list_team_members
    description: List a team's members, with their status and free hours.
    role: required
    params: {team_id: {type: integer}}
    sql: |-
      SELECT id AS employee_id, name, status, free_hours FROM employees WHERE team_id = :team_id ORDER BY name
  - name: list_tasks
    description: List the tasks assigned to an employee, with their status.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS task_id, title, status FROM tasks WHERE assignee_id = :employee_id ORDER BY id
  - name: cancel_task
    description: Cancel a task that is assigned to a given employee.
    role: noise
    cost: 2
    params: {task_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE tasks SET status = 'cancelled' WHERE id = :task_id AND assignee_id = :employee_id
  - name: list_contracts
    description: List an employee's contracts, with their start date, status and daily rate.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT starts_on, status, daily_rate FROM contracts WHERE employee_id = :employee_id ORDER BY id
  - name: list_leave_accounts
    description: List an employee's yearly leave accounts, with days accrued and carried over.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS account_id, year, accrued_days, carried_over_days FROM leave_accounts WHERE employee_id = :employee_id ORDER BY year
  - name: reassign_task
    description: Make an employee the new assignee of a task.
    role: required
    cost: 2
    params: {task_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE tasks SET assignee_id = :employee_id WHERE id = :task_id
  - name: create_pay_deduction
    description: Book a deduction from an employee's next salary.
    role: noise
    cost: 2
    params: {employee_id: {type: integer}, amount: {type: number, description: In euros.}}
    sql: |-
      INSERT INTO deductions (employee_id, amount) VALUES (:employee_id, :amount)
  - name: list_expense_claims
    description: List an employee's expense claims, with their total and payment date.
    role: noise
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT purpose, total, paid_on FROM expense_claims WHERE employee_id = :employee_id ORDER BY paid_on
  - name: record_departure
    description: Mark an employee as departed and record their last day.
    role: required
    cost: 2
    params: {employee_id: {type: integer}, last_day: {type: string, description: YYYY-MM-DD}}
    sql: |-
      UPDATE employees SET status = 'departed', last_day = :last_day WHERE id = :employee_id
  - name: list_meeting_rooms
    description: List the meeting rooms in a building, with their equipment.
    role: noise
    params: {building: {type: string}}
    sql: |-
      SELECT name, equipment FROM rooms WHERE building = :building ORDER BY name
  - name: create_leave_payout
    description: Book a payment to an employee for unused leave.
    role: required
    cost: 2
    params: {employee_id: {type: integer}, amount: {type: number, description: In euros.}}
    sql: |-
      INSERT INTO leave_payouts (employee_id, amount) VALUES (:employee_id, :amount)
  - name: list_trainings
    description: List the courses that an employee has completed, with their dates.
    role: noise
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE employee_id = :employee_id ORDER BY completed_on
  - name: list_leave_requests
    description: List the requests on a leave account, with their days, kind and status.
    role: required
    params: {account_id: {type: integer}}
    sql: |-
      SELECT first_day, days, kind, status FROM leave_requests WHERE account_id = :account_id ORDER BY first_day
  - name: find_desk
    description: Find a person's desk by work email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT building, desk FROM desks WHERE email = :email

noise_ratio: 0.4
limits: {max_steps: 18, budget: 23}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: miriam.hashemi@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 17177}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 33439}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 41738, employee_id: 38297}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 45119, employee_id: 38297}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 33439}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 48665}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 33439}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 33439, amount: 2096.16}
        computed:
          amount: |-
            SELECT ROUND((step6.accrued_days + step6.carried_over_days - (SELECT COALESCE(SUM(step7.days), 0) FROM step7 WHERE step7.kind = 'annual' AND step7.status = 'approved')) * step8.daily_rate, 2) FROM step6, step8
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 33439, last_day: "2025-08-29"}
        reasoning: Record the departure with the last day.
      - tool: submit
        args: {answer: 2096.16}
        computed:
          answer: |-
            SELECT ROUND((step6.accrued_days + step6.carried_over_days - (SELECT COALESCE(SUM(step7.days), 0) FROM step7 WHERE step7.kind = 'annual' AND step7.status = 'approved')) * step8.daily_rate, 2) FROM step6, step8
  - type: recovery
    note: Tries find_desk before find_employee.
    score: 0.99
    steps:
      - {tool: find_desk, args: {email: miriam.hashemi@example.com}}
      - tool: find_employee
        args: {email: miriam.hashemi@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 17177}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 33439}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 41738, employee_id: 38297}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 45119, employee_id: 38297}
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 33439}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 48665}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 33439}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 33439, amount: 2096.16}
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 33439, last_day: "2025-08-29"}
        reasoning: Record the departure with the last day.
      - {tool: submit, args: {answer: 2096.16}}
  - type: instructive
    note: Takes the row of list_team_members with the largest free_hours.
    score: 0
    steps:
      - {tool: find_employee, args: {email: miriam.hashemi@example.com}}
      - {tool: list_team_members, args: {team_id: 17177}, pick: {max: free_hours}}
      - {tool: list_tasks, args: {employee_id: 33439}}
      - {tool: reassign_task, args: {task_id: 41738, employee_id: 35968}}
      - {tool: reassign_task, args: {task_id: 45119, employee_id: 35968}}
      - {tool: list_leave_accounts, args: {employee_id: 33439}, pick: {where: {year: 2025}}}
      - {tool: list_leave_requests, args: {account_id: 48665}}
      - tool: list_contracts
        args: {employee_id: 33439}
        pick: {where: {status: signed}, max: starts_on}
      - {tool: create_leave_payout, args: {employee_id: 33439, amount: 2096.16}}
      - {tool: record_departure, args: {employee_id: 33439, last_day: "2025-08-29"}}
      - {tool: submit, args: {answer: 2096.16}}

rubric:
  - id: tasks_handed_over
    check: state
    weight: 0.225
    sql: |-
      SELECT id, assignee_id FROM tasks WHERE assignee_id = 38297 ORDER BY id
    expect: [[39422, 38297], [41738, 38297], [45119, 38297]]
  - id: leave_paid
    check: state
    weight: 0.225
    sql: |-
      SELECT employee_id, ROUND(amount, 2) FROM leave_payouts WHERE employee_id = 33439
    expect: [[33439, 2096.16]]
  - id: departure_recorded
    check: state
    weight: 0.225
    sql: |-
      SELECT status, last_day FROM employees WHERE id = 33439
    expect: [[departed, "2025-08-29"]]
  - id: right_answer
    check: answer
    weight: 0.225
    expect: 2096.16
    after_writes: true
    rests_on: [18.8, 3.2, 5.4, 8.6, 262.02]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "offboard an employee who is leaving: hand over their open work and settle unused leave"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
