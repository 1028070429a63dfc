# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: offboard-leaving-employee-7357c4-s0-c1
family: offboard-leaving-employee-7357c4
title: Hand over a leaver's tasks and pay out unused leave
kind: workflow
domain: enterprise
complexity: hard
tags: [offboarding, handover, payroll]

prompt: |-
  maya.lindqvist@example.com is leaving us, and today, 2025-08-29, is their last day. Could you hand over their work, settle their leave and record the departure?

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
    (19524, 'Procurement'),
    (21226, 'Data Platform'),
    (22858, 'Marketing');
  INSERT INTO desks (email, building, desk) VALUES
    ('maya.lindqvist@example.com', 'Harbour House', 'H-A4'),
    ('d.okafor@example.com', 'Harbour House', 'H-A6'),
    ('priya.raman@example.com', 'Mill Court', 'M-C2'),
    ('tomas.varga@example.com', 'Mill Court', 'M-C5'),
    ('elena.rossi@example.com', 'Harbour House', 'H-D3');
  INSERT INTO rooms (name, building, equipment) VALUES
    ('Birch', 'Harbour House', 'Video screen'),
    ('Cedar', 'Harbour House', 'Whiteboard'),
    ('Rowan', 'Mill Court', 'Projector');
  INSERT INTO vendors (name, service) VALUES
    ('Greenleaf Kitchens', 'Catering'),
    ('Swift Parcel', 'Courier'),
    ('Brightwell', 'Cleaning');
  INSERT INTO announcements (posted_on, headline) VALUES
    ('2025-07-03', 'New bicycle racks at Mill Court'),
    ('2025-08-06', 'The canteen now serves breakfast');
  INSERT INTO employees (id, name, email, team_id, status, free_hours, last_day) VALUES
    (42520, 'Maya Lindqvist', 'maya.lindqvist@example.com', 19524, 'serving_notice', 22, NULL),
    (42875, 'Daniel Okafor', 'd.okafor@example.com', 19524, 'serving_notice', 6, NULL),
    (43254, 'Priya Raman', 'priya.raman@example.com', 21226, 'serving_notice', 19, NULL),
    (43708, 'Tomas Varga', 'tomas.varga@example.com', 21226, 'serving_notice', 8, NULL),
    (44095, 'Elena Rossi', 'elena.rossi@example.com', 22858, 'serving_notice', 27, NULL),
    (44724, 'Jonas Weber', 'jonas.weber@example.com', 19524, 'active', 14, NULL),
    (45065, 'Aiko Mori', 'aiko.mori@example.com', 19524, 'active', 9, NULL),
    (45231, 'Sam Whitfield', 'sam.whitfield@example.com', 19524, 'on_leave', 32, NULL),
    (45928, 'Daniel Okafor', 'daniel.okafor@example.com', 21226, 'active', 11, NULL),
    (46061, 'Farah Aziz', 'farah.aziz@example.com', 21226, 'active', 17, NULL),
    (46623, 'Luis Ortega', 'luis.ortega@example.com', 21226, 'departed', 40, '2025-02-28'),
    (47285, 'Grace Chen', 'grace.chen@example.com', 22858, 'active', 5, NULL),
    (47734, 'Priya Raman', 'p.raman@example.com', 22858, 'active', 13, NULL),
    (48007, 'Owen Price', 'owen.price@example.com', 22858, 'on_leave', 36, NULL);
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (19524, 'Sourcing review', 'Tuesday'),
    (21226, 'Sprint planning', 'Monday'),
    (22858, 'Campaign check-in', 'Thursday');
  INSERT INTO resignations (employee_id, agreed_day) VALUES
    (42520, '2025-08-29'),
    (42875, '2025-09-12'),
    (43254, '2025-09-30'),
    (43708, '2025-10-17'),
    (44095, '2025-10-31');
  INSERT INTO tasks (id, assignee_id, title, status) VALUES
    (28665, 42520, 'Renew the freight agreement', 'open'),
    (29164, 42520, 'Audit packaging suppliers', 'done'),
    (29228, 42520, 'Review laptop tender bids', 'blocked'),
    (29556, 42520, 'Pilot the purchasing card', 'cancelled'),
    (29894, 42875, 'Update the supplier scorecard', 'open'),
    (30150, 42875, 'Negotiate the cleaning agreement', 'open'),
    (30437, 42875, 'Publish the spend report', 'done'),
    (30831, 42875, 'Collect insurance certificates', 'blocked'),
    (30910, 43254, 'Retire the old scheduler', 'done'),
    (31358, 43254, 'Migrate the billing pipeline', 'blocked'),
    (31387, 43254, 'Document the warehouse schema', 'open'),
    (31787, 43708, 'Tune the nightly export', 'open'),
    (32034, 43708, 'Trial a new dashboard tool', 'cancelled'),
    (32196, 43708, 'Archive old event logs', 'blocked'),
    (32592, 43708, 'Add freshness alerts', 'open'),
    (32781, 44095, 'Book the trade fair stand', 'done'),
    (33136, 44095, 'Draft the winter campaign', 'open'),
    (33544, 44095, 'Approve the customer video', 'blocked'),
    (33719, 44095, 'Reprint the brochure', 'cancelled'),
    (34097, 44724, 'Compare courier prices', 'open'),
    (34101, 45928, 'Upgrade the reporting database', 'open'),
    (34614, 47734, 'Plan the partner webinar', 'open');
  INSERT INTO leave_accounts (id, employee_id, year, accrued_days, carried_over_days) VALUES
    (35379, 42520, 2024, 26.0, 1.5),
    (36168, 42520, 2025, 17.5, 3.0),
    (36234, 42875, 2024, 25.0, 2.0),
    (36992, 42875, 2025, 18.0, 4.5),
    (37564, 43254, 2024, 28.0, 0.0),
    (38149, 43254, 2025, 21.0, 2.5),
    (38254, 43708, 2024, 25.0, 1.0),
    (39064, 43708, 2025, 19.5, 5.0),
    (39663, 44095, 2024, 28.0, 3.5),
    (39742, 44095, 2025, 23.5, 1.5),
    (40333, 45928, 2025, 16.5, 2.0),
    (41145, 47734, 2025, 20.0, 4.0);
  INSERT INTO contracts (id, employee_id, starts_on, status, daily_rate) VALUES
    (49322, 42520, '2022-03-01', 'signed', 218.42),
    (49433, 42520, '2024-04-01', 'signed', 243.68),
    (49764, 42520, '2025-07-01', 'draft', 261.14),
    (50100, 42875, '2025-01-01', 'signed', 207.36),
    (50712, 42875, '2021-09-01', 'signed', 184.52),
    (50885, 42875, '2025-06-01', 'withdrawn', 226.78),
    (51468, 43254, '2023-02-01', 'signed', 331.24),
    (51502, 43254, '2024-11-01', 'signed', 296.84),
    (52195, 43254, '2025-08-01', 'draft', 348.16),
    (52206, 43708, '2020-06-01', 'signed', 239.58),
    (52754, 43708, '2025-05-01', 'withdrawn', 302.46),
    (53014, 43708, '2024-01-01', 'signed', 278.12),
    (53283, 44095, '2022-10-01', 'signed', 231.74),
    (53759, 44095, '2025-03-01', 'signed', 254.92),
    (54124, 44095, '2025-09-01', 'draft', 272.38),
    (54599, 45928, '2024-05-01', 'signed', 287.66),
    (54817, 47734, '2023-08-01', 'signed', 222.18);
  INSERT INTO leave_payouts (employee_id, amount) VALUES
    (46623, 942.27);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (42520, 'Negotiation skills', '2024-10-08'),
    (42875, 'Supplier ethics', '2025-02-11'),
    (43254, 'Data protection', '2025-01-15'),
    (43708, 'First aid', '2024-11-19'),
    (44095, 'Brand writing', '2025-04-02');
  INSERT INTO expense_claims (employee_id, purpose, total, paid_on) VALUES
    (42520, 'Train to a supplier visit', 86.45, '2025-04-25'),
    (42875, 'Airport taxi', 47.85, '2025-03-28'),
    (43254, 'Conference hotel', 189.95, '2025-06-27'),
    (43708, 'Technical books', 63.15, '2025-05-30'),
    (44095, 'Client lunch', 74.35, '2025-07-25');
  INSERT INTO leave_requests (id, account_id, first_day, days, kind, status) VALUES
    (12277, 35379, '2024-07-01', 24.5, 'annual', 'approved'),
    (12483, 36168, '2025-02-17', 5.0, 'annual', 'approved'),
    (12798, 36168, '2025-03-24', 2.0, 'sick', 'approved'),
    (13059, 36168, '2025-05-12', 4.0, 'annual', 'cancelled'),
    (13308, 36168, '2025-07-07', 8.0, 'annual', 'approved'),
    (13380, 36234, '2024-08-05', 22.5, 'annual', 'approved'),
    (13668, 36992, '2025-01-20', 3.0, 'sick', 'approved'),
    (13885, 36992, '2025-04-07', 9.0, 'annual', 'approved'),
    (14078, 36992, '2025-06-16', 2.5, 'annual', 'approved'),
    (14365, 36992, '2025-07-21', 5.0, 'annual', 'rejected'),
    (14558, 37564, '2024-06-03', 25.5, 'annual', 'approved'),
    (14885, 38149, '2025-03-10', 4.0, 'annual', 'approved'),
    (14891, 38149, '2025-05-19', 6.0, 'unpaid', 'approved'),
    (15118, 38149, '2025-07-14', 10.0, 'annual', 'approved'),
    (15429, 38149, '2025-08-11', 3.0, 'annual', 'cancelled'),
    (15720, 38254, '2024-07-15', 21.0, 'annual', 'approved'),
    (15990, 39064, '2025-02-03', 7.5, 'annual', 'approved'),
    (16013, 39064, '2025-04-22', 4.0, 'sick', 'approved'),
    (16218, 39064, '2025-06-23', 6.0, 'annual', 'rejected'),
    (16639, 39064, '2025-08-04', 3.5, 'annual', 'approved'),
    (16874, 39663, '2024-07-22', 30.0, 'annual', 'approved'),
    (17040, 39742, '2025-03-03', 4.5, 'annual', 'approved'),
    (17310, 39742, '2025-05-05', 5.0, 'annual', 'cancelled'),
    (17446, 39742, '2025-06-10', 3.0, 'sick', 'approved'),
    (17723, 39742, '2025-08-04', 14.0, 'annual', 'approved'),
    (17948, 40333, '2025-05-26', 5.0, 'annual', 'approved'),
    (18210, 41145, '2025-06-02', 8.0, 'annual', 'approved');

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
        args: {email: maya.lindqvist@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 19524}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 42520}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 28665, employee_id: 44724}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 29228, employee_id: 44724}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 42520}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 36168}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 42520}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 42520, amount: 1827.6}
        computed:
          amount: |-
            SELECT ROUND((step6.accrued_days + step6.carried_over_days - (SELECT COALESCE(SUM(step7.days), 0) FROM step7 WHERE step7.kind = 'annual' AND step7.status = 'approved')) * step8.daily_rate, 2) FROM step6, step8
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 42520, last_day: "2025-08-29"}
        reasoning: Record the departure with the last day.
      - tool: submit
        args: {answer: 1827.6}
        computed:
          answer: |-
            SELECT ROUND((step6.accrued_days + step6.carried_over_days - (SELECT COALESCE(SUM(step7.days), 0) FROM step7 WHERE step7.kind = 'annual' AND step7.status = 'approved')) * step8.daily_rate, 2) FROM step6, step8
  - type: recovery
    note: Tries find_desk before find_employee.
    score: 0.99
    steps:
      - {tool: find_desk, args: {email: maya.lindqvist@example.com}}
      - tool: find_employee
        args: {email: maya.lindqvist@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 19524}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 42520}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 28665, employee_id: 44724}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 29228, employee_id: 44724}
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 42520}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 36168}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 42520}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 42520, amount: 1827.6}
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 42520, last_day: "2025-08-29"}
        reasoning: Record the departure with the last day.
      - {tool: submit, args: {answer: 1827.6}}
  - type: instructive
    note: Takes the row of list_team_members with the largest free_hours.
    score: 0
    steps:
      - {tool: find_employee, args: {email: maya.lindqvist@example.com}}
      - {tool: list_team_members, args: {team_id: 19524}, pick: {max: free_hours}}
      - {tool: list_tasks, args: {employee_id: 42520}}
      - {tool: reassign_task, args: {task_id: 28665, employee_id: 45231}}
      - {tool: reassign_task, args: {task_id: 29228, employee_id: 45231}}
      - {tool: list_leave_accounts, args: {employee_id: 42520}, pick: {where: {year: 2025}}}
      - {tool: list_leave_requests, args: {account_id: 36168}}
      - tool: list_contracts
        args: {employee_id: 42520}
        pick: {where: {status: signed}, max: starts_on}
      - {tool: create_leave_payout, args: {employee_id: 42520, amount: 1827.6}}
      - {tool: record_departure, args: {employee_id: 42520, last_day: "2025-08-29"}}
      - {tool: submit, args: {answer: 1827.6}}

rubric:
  - id: tasks_handed_over
    check: state
    weight: 0.225
    sql: |-
      SELECT id, assignee_id FROM tasks WHERE assignee_id = 44724 ORDER BY id
    expect: [[28665, 44724], [29228, 44724], [34097, 44724]]
  - id: leave_paid
    check: state
    weight: 0.225
    sql: |-
      SELECT employee_id, ROUND(amount, 2) FROM leave_payouts WHERE employee_id = 42520
    expect: [[42520, 1827.6]]
  - id: departure_recorded
    check: state
    weight: 0.225
    sql: |-
      SELECT status, last_day FROM employees WHERE id = 42520
    expect: [[departed, "2025-08-29"]]
  - {id: right_answer, check: answer, weight: 0.225, expect: 1827.6}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "offboard an employee who is leaving: hand over their open work and settle unused leave"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
