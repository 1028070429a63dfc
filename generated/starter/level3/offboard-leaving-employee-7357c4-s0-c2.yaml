# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: offboard-leaving-employee-7357c4-s0-c2
family: offboard-leaving-employee-7357c4
title: Hand over a leaver's tasks and pay out unused leave
kind: workflow
domain: enterprise
complexity: hard
tags: [offboarding, handover, payroll]

prompt: |-
  d.okafor@example.com is leaving us, and today, 2025-09-12, is their last day. Could you hand over their work, settle their leave and record the departure?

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
    (23410, 'Procurement'),
    (25266, 'Data Platform'),
    (26426, 'Marketing');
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
    (39358, 'Maya Lindqvist', 'maya.lindqvist@example.com', 23410, 'serving_notice', 22, NULL),
    (39854, 'Daniel Okafor', 'd.okafor@example.com', 23410, 'serving_notice', 6, NULL),
    (40304, 'Priya Raman', 'priya.raman@example.com', 25266, 'serving_notice', 19, NULL),
    (40365, 'Tomas Varga', 'tomas.varga@example.com', 25266, 'serving_notice', 8, NULL),
    (41016, 'Elena Rossi', 'elena.rossi@example.com', 26426, 'serving_notice', 27, NULL),
    (41258, 'Jonas Weber', 'jonas.weber@example.com', 23410, 'active', 14, NULL),
    (41722, 'Aiko Mori', 'aiko.mori@example.com', 23410, 'active', 9, NULL),
    (42298, 'Sam Whitfield', 'sam.whitfield@example.com', 23410, 'on_leave', 32, NULL),
    (42630, 'Daniel Okafor', 'daniel.okafor@example.com', 25266, 'active', 11, NULL),
    (42918, 'Farah Aziz', 'farah.aziz@example.com', 25266, 'active', 17, NULL),
    (43716, 'Luis Ortega', 'luis.ortega@example.com', 25266, 'departed', 40, '2025-02-28'),
    (43967, 'Grace Chen', 'grace.chen@example.com', 26426, 'active', 5, NULL),
    (44306, 'Priya Raman', 'p.raman@example.com', 26426, 'active', 13, NULL),
    (44828, 'Owen Price', 'owen.price@example.com', 26426, 'on_leave', 36, NULL);
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (23410, 'Sourcing review', 'Tuesday'),
    (25266, 'Sprint planning', 'Monday'),
    (26426, 'Campaign check-in', 'Thursday');
  INSERT INTO resignations (employee_id, agreed_day) VALUES
    (39358, '2025-08-29'),
    (39854, '2025-09-12'),
    (40304, '2025-09-30'),
    (40365, '2025-10-17'),
    (41016, '2025-10-31');
  INSERT INTO tasks (id, assignee_id, title, status) VALUES
    (46147, 39358, 'Renew the freight agreement', 'open'),
    (46258, 39358, 'Audit packaging suppliers', 'done'),
    (46570, 39358, 'Review laptop tender bids', 'blocked'),
    (46967, 39358, 'Pilot the purchasing card', 'cancelled'),
    (47100, 39854, 'Update the supplier scorecard', 'open'),
    (47314, 39854, 'Negotiate the cleaning agreement', 'open'),
    (47774, 39854, 'Publish the spend report', 'done'),
    (47844, 39854, 'Collect insurance certificates', 'blocked'),
    (48125, 40304, 'Retire the old scheduler', 'done'),
    (48584, 40304, 'Migrate the billing pipeline', 'blocked'),
    (48699, 40304, 'Document the warehouse schema', 'open'),
    (48982, 40365, 'Tune the nightly export', 'open'),
    (49300, 40365, 'Trial a new dashboard tool', 'cancelled'),
    (49499, 40365, 'Archive old event logs', 'blocked'),
    (49836, 40365, 'Add freshness alerts', 'open'),
    (50111, 41016, 'Book the trade fair stand', 'done'),
    (50354, 41016, 'Draft the winter campaign', 'open'),
    (50679, 41016, 'Approve the customer video', 'blocked'),
    (50949, 41016, 'Reprint the brochure', 'cancelled'),
    (51063, 41258, 'Compare courier prices', 'open'),
    (51405, 42630, 'Upgrade the reporting database', 'open'),
    (51625, 44306, 'Plan the partner webinar', 'open');
  INSERT INTO leave_accounts (id, employee_id, year, accrued_days, carried_over_days) VALUES
    (15482, 39358, 2024, 26.0, 1.5),
    (16239, 39358, 2025, 17.5, 3.0),
    (16612, 39854, 2024, 25.0, 2.0),
    (16988, 39854, 2025, 18.0, 4.5),
    (17534, 40304, 2024, 28.0, 0.0),
    (18140, 40304, 2025, 21.0, 2.5),
    (18440, 40365, 2024, 25.0, 1.0),
    (19053, 40365, 2025, 19.5, 5.0),
    (19751, 41016, 2024, 28.0, 3.5),
    (19876, 41016, 2025, 23.5, 1.5),
    (20535, 42630, 2025, 16.5, 2.0),
    (21210, 44306, 2025, 20.0, 4.0);
  INSERT INTO contracts (id, employee_id, starts_on, status, daily_rate) VALUES
    (32481, 39358, '2022-03-01', 'signed', 218.42),
    (32826, 39358, '2024-04-01', 'signed', 243.68),
    (33324, 39358, '2025-07-01', 'draft', 261.14),
    (33659, 39854, '2025-01-01', 'signed', 207.36),
    (33764, 39854, '2021-09-01', 'signed', 184.52),
    (34237, 39854, '2025-06-01', 'withdrawn', 226.78),
    (34653, 40304, '2023-02-01', 'signed', 331.24),
    (35042, 40304, '2024-11-01', 'signed', 296.84),
    (35435, 40304, '2025-08-01', 'draft', 348.16),
    (35778, 40365, '2020-06-01', 'signed', 239.58),
    (35999, 40365, '2025-05-01', 'withdrawn', 302.46),
    (36415, 40365, '2024-01-01', 'signed', 278.12),
    (36772, 41016, '2022-10-01', 'signed', 231.74),
    (36983, 41016, '2025-03-01', 'signed', 254.92),
    (37327, 41016, '2025-09-01', 'draft', 272.38),
    (37803, 42630, '2024-05-01', 'signed', 287.66),
    (38215, 44306, '2023-08-01', 'signed', 222.18);
  INSERT INTO leave_payouts (employee_id, amount) VALUES
    (43716, 942.27);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (39358, 'Negotiation skills', '2024-10-08'),
    (39854, 'Supplier ethics', '2025-02-11'),
    (40304, 'Data protection', '2025-01-15'),
    (40365, 'First aid', '2024-11-19'),
    (41016, 'Brand writing', '2025-04-02');
  INSERT INTO expense_claims (employee_id, purpose, total, paid_on) VALUES
    (39358, 'Train to a supplier visit', 86.45, '2025-04-25'),
    (39854, 'Airport taxi', 47.85, '2025-03-28'),
    (40304, 'Conference hotel', 189.95, '2025-06-27'),
    (40365, 'Technical books', 63.15, '2025-05-30'),
    (41016, 'Client lunch', 74.35, '2025-07-25');
  INSERT INTO leave_requests (id, account_id, first_day, days, kind, status) VALUES
    (52536, 15482, '2024-07-01', 24.5, 'annual', 'approved'),
    (52777, 16239, '2025-02-17', 5.0, 'annual', 'approved'),
    (52889, 16239, '2025-03-24', 2.0, 'sick', 'approved'),
    (53257, 16239, '2025-05-12', 4.0, 'annual', 'cancelled'),
    (53505, 16239, '2025-07-07', 8.0, 'annual', 'approved'),
    (53533, 16612, '2024-08-05', 22.5, 'annual', 'approved'),
    (53766, 16988, '2025-01-20', 3.0, 'sick', 'approved'),
    (53980, 16988, '2025-04-07', 9.0, 'annual', 'approved'),
    (54288, 16988, '2025-06-16', 2.5, 'annual', 'approved'),
    (54416, 16988, '2025-07-21', 5.0, 'annual', 'rejected'),
    (54674, 17534, '2024-06-03', 25.5, 'annual', 'approved'),
    (54991, 18140, '2025-03-10', 4.0, 'annual', 'approved'),
    (55174, 18140, '2025-05-19', 6.0, 'unpaid', 'approved'),
    (55332, 18140, '2025-07-14', 10.0, 'annual', 'approved'),
    (55655, 18140, '2025-08-11', 3.0, 'annual', 'cancelled'),
    (55903, 18440, '2024-07-15', 21.0, 'annual', 'approved'),
    (55997, 19053, '2025-02-03', 7.5, 'annual', 'approved'),
    (56382, 19053, '2025-04-22', 4.0, 'sick', 'approved'),
    (56495, 19053, '2025-06-23', 6.0, 'annual', 'rejected'),
    (56729, 19053, '2025-08-04', 3.5, 'annual', 'approved'),
    (56886, 19751, '2024-07-22', 30.0, 'annual', 'approved'),
    (57286, 19876, '2025-03-03', 4.5, 'annual', 'approved'),
    (57400, 19876, '2025-05-05', 5.0, 'annual', 'cancelled'),
    (57564, 19876, '2025-06-10', 3.0, 'sick', 'approved'),
    (57889, 19876, '2025-08-04', 14.0, 'annual', 'approved'),
    (58137, 20535, '2025-05-26', 5.0, 'annual', 'approved'),
    (58254, 21210, '2025-06-02', 8.0, 'annual', 'approved');

tools:
  - name: list_leave_requests
    description: List the requests on a leave account, with their days, kind and status.
    role: required
    params: {account_id: {type: integer}}
    sql: |-
      SELECT first_day, days, kind, status FROM leave_requests WHERE account_id = :account_id ORDER BY first_day
  - name: list_tasks
    description: List the tasks assigned to an employee, with their status.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS task_id, title, status FROM tasks WHERE assignee_id = :employee_id ORDER BY id
  - name: create_leave_payout
    description: Book a payment to an employee for unused leave.
    role: required
    cost: 2
    params: {employee_id: {type: integer}, amount: {type: number, description: In euros.}}
    sql: |-
      INSERT INTO leave_payouts (employee_id, amount) VALUES (:employee_id, :amount)
  - name: list_meeting_rooms
    description: List the meeting rooms in a building, with their equipment.
    role: noise
    params: {building: {type: string}}
    sql: |-
      SELECT name, equipment FROM rooms WHERE building = :building ORDER BY name
  - name: reassign_task
    description: Make an employee the new assignee of a task.
    role: required
    cost: 2
    params: {task_id: {type: integer}, employee_id: {type: integer}}
    sql: |-
      UPDATE tasks SET assignee_id = :employee_id WHERE id = :task_id
  - name: find_desk
    description: Find a person's desk by work email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT building, desk FROM desks WHERE email = :email
  - name: find_employee
    description: Find an employee by work email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, team_id FROM employees WHERE email = :email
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
  - name: list_team_members
    description: List a team's members, with their status and free hours.
    role: required
    params: {team_id: {type: integer}}
    sql: |-
      SELECT id AS employee_id, name, status, free_hours FROM employees WHERE team_id = :team_id ORDER BY name
  - name: list_team_meetings
    description: List a team's regular meetings, with their topic and weekday.
    role: noise
    params: {team_id: {type: integer}}
    sql: |-
      SELECT topic, weekday FROM team_meetings WHERE team_id = :team_id ORDER BY topic
  - name: list_vendors
    description: List the company's vendors, with the service that each provides.
    role: noise
    sql: |-
      SELECT name, service FROM vendors ORDER BY name
  - name: list_trainings
    description: List the courses that an employee has completed, with their dates.
    role: noise
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE employee_id = :employee_id ORDER BY completed_on
  - name: record_departure
    description: Mark an employee as departed and record their last day.
    role: required
    cost: 2
    params: {employee_id: {type: integer}, last_day: {type: string, description: YYYY-MM-DD}}
    sql: |-
      UPDATE employees SET status = 'departed', last_day = :last_day WHERE id = :employee_id

noise_ratio: 0.4
limits: {max_steps: 20, budget: 26}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: d.okafor@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 23410}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 39854}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 47100, employee_id: 41258}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 47314, employee_id: 41258}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 47844, employee_id: 41258}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 39854}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 16988}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 39854}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 39854, amount: 2280.96}
        computed:
          amount: |-
            SELECT ROUND((step7.accrued_days + step7.carried_over_days - (SELECT COALESCE(SUM(step8.days), 0) FROM step8 WHERE step8.kind = 'annual' AND step8.status = 'approved')) * step9.daily_rate, 2) FROM step7, step9
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 39854, last_day: "2025-09-12"}
        reasoning: Record the departure with the last day.
      - tool: submit
        args: {answer: 2280.96}
        computed:
          answer: |-
            SELECT ROUND((step7.accrued_days + step7.carried_over_days - (SELECT COALESCE(SUM(step8.days), 0) FROM step8 WHERE step8.kind = 'annual' AND step8.status = 'approved')) * step9.daily_rate, 2) FROM step7, step9
  - type: recovery
    note: Tries find_desk before find_employee.
    score: 0.99
    steps:
      - {tool: find_desk, args: {email: d.okafor@example.com}}
      - tool: find_employee
        args: {email: d.okafor@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 23410}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 39854}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 47100, employee_id: 41258}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 47314, employee_id: 41258}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 47844, employee_id: 41258}
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 39854}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 16988}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 39854}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 39854, amount: 2280.96}
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 39854, last_day: "2025-09-12"}
        reasoning: Record the departure with the last day.
      - {tool: submit, args: {answer: 2280.96}}
  - type: instructive
    note: Takes the row of list_team_members with the largest free_hours.
    score: 0
    steps:
      - {tool: find_employee, args: {email: d.okafor@example.com}}
      - {tool: list_team_members, args: {team_id: 23410}, pick: {max: free_hours}}
      - {tool: list_tasks, args: {employee_id: 39854}}
      - {tool: reassign_task, args: {task_id: 47100, employee_id: 42298}}
      - {tool: reassign_task, args: {task_id: 47314, employee_id: 42298}}
      - {tool: reassign_task, args: {task_id: 47844, employee_id: 42298}}
      - {tool: list_leave_accounts, args: {employee_id: 39854}, pick: {where: {year: 2025}}}
      - {tool: list_leave_requests, args: {account_id: 16988}}
      - tool: list_contracts
        args: {employee_id: 39854}
        pick: {where: {status: signed}, max: starts_on}
      - {tool: create_leave_payout, args: {employee_id: 39854, amount: 2280.96}}
      - {tool: record_departure, args: {employee_id: 39854, last_day: "2025-09-12"}}
      - {tool: submit, args: {answer: 2280.96}}

rubric:
  - id: tasks_handed_over
    check: state
    weight: 0.225
    sql: |-
      SELECT id, assignee_id FROM tasks WHERE assignee_id = 41258 ORDER BY id
    expect: [[47100, 41258], [47314, 41258], [47844, 41258], [51063, 41258]]
  - id: leave_paid
    check: state
    weight: 0.225
    sql: |-
      SELECT employee_id, ROUND(amount, 2) FROM leave_payouts WHERE employee_id = 39854
    expect: [[39854, 2280.96]]
  - id: departure_recorded
    check: state
    weight: 0.225
    sql: |-
      SELECT status, last_day FROM employees WHERE id = 39854
    expect: [[departed, "2025-09-12"]]
  - {id: right_answer, check: answer, weight: 0.225, expect: 2280.96}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "offboard an employee who is leaving: hand over their open work and settle unused leave"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
