# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: offboard-leaving-employee-7357c4-s0-c2
family: offboard-leaving-employee-7357c4
title: Hand over a leaver's tasks and pay out unused leave
kind: workflow
domain: enterprise
complexity: hard
tags: [offboarding, handover, payroll]

prompt: |-
  b.navarro@example.com is leaving us, and today, 2025-09-12, is their last day. Could you hand over their work, settle their leave and record the departure?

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
    (33209, 'Marketing'),
    (34693, 'Procurement'),
    (37791, 'Data Platform');
  INSERT INTO desks (email, building, desk) VALUES
    ('b.navarro@example.com', 'Harbour House', 'H-A6'),
    ('valentin.obuya@example.com', 'Mill Court', 'M-C5'),
    ('silas.acheson@example.com', 'Harbour House', 'H-A4'),
    ('ewan.hamada@example.com', 'Mill Court', 'M-C2'),
    ('hamid.kruger@example.com', 'Harbour House', 'H-D3');
  INSERT INTO rooms (name, building, equipment) VALUES
    ('Birch', 'Harbour House', 'Video screen'),
    ('Cedar', 'Harbour House', 'Whiteboard'),
    ('Rowan', 'Mill Court', 'Projector');
  INSERT INTO vendors (name, service) VALUES
    ('Blackwood', 'Cleaning'),
    ('Grimaldi Kitchens', 'Catering'),
    ('Sandoval Parcel', 'Courier');
  INSERT INTO announcements (posted_on, headline) VALUES
    ('2025-07-03', 'New bicycle racks at Mill Court'),
    ('2025-08-06', 'The canteen now serves breakfast');
  INSERT INTO employees (id, name, email, team_id, status, free_hours, last_day) VALUES
    (18631, 'Tobias Yilmaz', 'tobias.yilmaz@example.com', 33209, 'on_leave', 36, NULL),
    (19014, 'Valentin Obuya', 'valentin.obuya@example.com', 37791, 'serving_notice', 8, NULL),
    (19564, 'Julian Marchetti', 'julian.marchetti@example.com', 34693, 'on_leave', 32, NULL),
    (20162, 'Bianca Navarro', 'bianca.navarro@example.com', 37791, 'active', 11, NULL),
    (20333, 'Hamid Kruger', 'hamid.kruger@example.com', 33209, 'serving_notice', 27, NULL),
    (20870, 'Ewan Hamada', 'ewan.hamada@example.com', 37791, 'serving_notice', 19, NULL),
    (21110, 'Bianca Navarro', 'b.navarro@example.com', 34693, 'serving_notice', 6, NULL),
    (21914, 'Dalia Mirza', 'dalia.mirza@example.com', 37791, 'active', 17, NULL),
    (22032, 'Rania Zeller', 'rania.zeller@example.com', 33209, 'active', 5, NULL),
    (22413, 'Ximena Iqbal', 'ximena.iqbal@example.com', 34693, 'active', 14, NULL),
    (23104, 'Silas Acheson', 'silas.acheson@example.com', 34693, 'serving_notice', 22, NULL),
    (23350, 'Oskar Maalouf', 'oskar.maalouf@example.com', 37791, 'departed', 40, '2025-02-28'),
    (23864, 'Nadia Pillai', 'nadia.pillai@example.com', 34693, 'active', 9, NULL),
    (24238, 'Ewan Hamada', 'e.hamada@example.com', 33209, 'active', 13, NULL);
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (37791, 'Sprint planning', 'Monday'),
    (34693, 'Sourcing review', 'Tuesday'),
    (33209, 'Campaign check-in', 'Thursday');
  INSERT INTO resignations (employee_id, agreed_day) VALUES
    (23104, '2025-08-29'),
    (20870, '2025-09-30'),
    (21110, '2025-09-12'),
    (20333, '2025-10-31'),
    (19014, '2025-10-17');
  INSERT INTO tasks (id, assignee_id, title, status) VALUES
    (42285, 20162, 'Upgrade the reporting database', 'open'),
    (42418, 21110, 'Negotiate the cleaning agreement', 'open'),
    (42630, 21110, 'Publish the spend report', 'done'),
    (43092, 22413, 'Compare courier prices', 'open'),
    (43322, 23104, 'Review laptop tender bids', 'blocked'),
    (43554, 20870, 'Retire the old scheduler', 'done'),
    (43794, 20870, 'Migrate the billing pipeline', 'blocked'),
    (44116, 20333, 'Book the trade fair stand', 'done'),
    (44430, 20333, 'Draft the winter campaign', 'open'),
    (44726, 20870, 'Document the warehouse schema', 'open'),
    (44870, 20333, 'Reprint the brochure', 'cancelled'),
    (45075, 19014, 'Trial a new dashboard tool', 'cancelled'),
    (45428, 21110, 'Collect insurance certificates', 'blocked'),
    (45697, 23104, 'Audit packaging suppliers', 'done'),
    (46006, 19014, 'Archive old event logs', 'blocked'),
    (46299, 19014, 'Tune the nightly export', 'open'),
    (46485, 23104, 'Pilot the purchasing card', 'cancelled'),
    (46693, 21110, 'Update the supplier scorecard', 'open'),
    (47053, 19014, 'Add freshness alerts', 'open'),
    (47372, 24238, 'Plan the partner webinar', 'open'),
    (47628, 20333, 'Approve the customer video', 'blocked'),
    (47844, 23104, 'Renew the freight agreement', 'open');
  INSERT INTO leave_accounts (id, employee_id, year, accrued_days, carried_over_days) VALUES
    (55236, 19014, 2025, 17.6, 4.5),
    (55790, 23104, 2025, 15.8, 2.7),
    (56074, 21110, 2024, 22.6, 1.8),
    (56663, 20333, 2024, 25.3, 3.2),
    (57354, 20870, 2025, 19.0, 2.3),
    (57634, 20333, 2025, 21.3, 1.4),
    (58418, 20870, 2024, 25.3, 0.0),
    (58868, 24238, 2025, 18.1, 4.0),
    (59256, 21110, 2025, 16.3, 4.1),
    (59986, 20162, 2025, 14.9, 1.8),
    (60107, 23104, 2024, 23.5, 1.4),
    (60842, 19014, 2024, 22.6, 0.9);
  INSERT INTO contracts (id, employee_id, starts_on, status, daily_rate) VALUES
    (25441, 23104, '2024-04-01', 'signed', 220.28),
    (25951, 19014, '2020-06-01', 'signed', 216.58),
    (26211, 19014, '2024-01-01', 'signed', 251.41),
    (26561, 20333, '2025-09-01', 'draft', 246.23),
    (26871, 23104, '2022-03-01', 'signed', 197.45),
    (27194, 20333, '2022-10-01', 'signed', 209.49),
    (27796, 20870, '2025-08-01', 'draft', 314.73),
    (28156, 20333, '2025-03-01', 'signed', 230.44),
    (28330, 19014, '2025-05-01', 'withdrawn', 273.42),
    (28782, 24238, '2023-08-01', 'signed', 200.85),
    (28997, 20162, '2024-05-01', 'signed', 260.04),
    (29502, 21110, '2021-09-01', 'signed', 166.8),
    (29752, 23104, '2025-07-01', 'draft', 236.07),
    (30009, 20870, '2024-11-01', 'signed', 268.34),
    (30519, 21110, '2025-06-01', 'withdrawn', 205.0),
    (30814, 21110, '2025-01-01', 'signed', 187.45),
    (31242, 20870, '2023-02-01', 'signed', 299.43);
  INSERT INTO leave_payouts (employee_id, amount) VALUES
    (23350, 851.79);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (21110, 'Supplier ethics', '2025-02-11'),
    (20333, 'Brand writing', '2025-04-02'),
    (19014, 'First aid', '2024-11-19'),
    (23104, 'Negotiation skills', '2024-10-08'),
    (20870, 'Data protection', '2025-01-15');
  INSERT INTO expense_claims (employee_id, purpose, total, paid_on) VALUES
    (21110, 'Airport taxi', 43.26, '2025-03-28'),
    (20333, 'Client lunch', 67.21, '2025-07-25'),
    (19014, 'Technical books', 57.09, '2025-05-30'),
    (20870, 'Conference hotel', 171.71, '2025-06-27'),
    (23104, 'Train to a supplier visit', 78.15, '2025-04-25');
  INSERT INTO leave_requests (id, account_id, first_day, days, kind, status) VALUES
    (48575, 59986, '2025-05-26', 4.5, 'annual', 'approved'),
    (48979, 59256, '2025-07-21', 4.5, 'annual', 'rejected'),
    (49174, 55790, '2025-07-07', 7.2, 'annual', 'approved'),
    (49278, 56663, '2024-07-22', 27.1, 'annual', 'approved'),
    (49525, 55790, '2025-03-24', 1.8, 'sick', 'approved'),
    (49888, 57634, '2025-06-10', 2.7, 'sick', 'approved'),
    (50098, 59256, '2025-01-20', 2.7, 'sick', 'approved'),
    (50123, 55236, '2025-08-04', 3.2, 'annual', 'approved'),
    (50375, 58868, '2025-06-02', 7.2, 'annual', 'approved'),
    (50708, 55790, '2025-02-17', 4.5, 'annual', 'approved'),
    (50930, 57354, '2025-03-10', 4.0, 'annual', 'approved'),
    (51162, 55236, '2025-06-23', 5.4, 'annual', 'rejected'),
    (51243, 58418, '2024-06-03', 23.1, 'annual', 'approved'),
    (51558, 55236, '2025-02-03', 6.8, 'annual', 'approved'),
    (51729, 57634, '2025-08-04', 12.7, 'annual', 'approved'),
    (52071, 57354, '2025-07-14', 9.0, 'annual', 'approved'),
    (52213, 57634, '2025-05-05', 4.5, 'annual', 'cancelled'),
    (52510, 59256, '2025-04-07', 8.1, 'annual', 'approved'),
    (52661, 57634, '2025-03-03', 4.1, 'annual', 'approved'),
    (52963, 60842, '2024-07-15', 19.0, 'annual', 'approved'),
    (53029, 57354, '2025-05-19', 5.4, 'unpaid', 'approved'),
    (53357, 56074, '2024-08-05', 20.3, 'annual', 'approved'),
    (53527, 57354, '2025-08-11', 2.7, 'annual', 'cancelled'),
    (53763, 55790, '2025-05-12', 4.0, 'annual', 'cancelled'),
    (53992, 55236, '2025-04-22', 4.0, 'sick', 'approved'),
    (54278, 59256, '2025-06-16', 2.3, 'annual', 'approved'),
    (54402, 60107, '2024-07-01', 22.1, 'annual', 'approved');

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
        args: {email: b.navarro@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 34693}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 21110}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 42418, employee_id: 22413}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 45428, employee_id: 22413}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 46693, employee_id: 22413}
        computed:
          task_id: |-
            SELECT task_id FROM (SELECT task_id FROM step3 WHERE status IN ('open', 'blocked'))
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 21110}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 59256}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 21110}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 21110, amount: 1874.5}
        computed:
          amount: |-
            SELECT ROUND((step7.accrued_days + step7.carried_over_days - (SELECT COALESCE(SUM(step8.days), 0) FROM step8 WHERE step8.kind = 'annual' AND step8.status = 'approved')) * step9.daily_rate, 2) FROM step7, step9
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 21110, last_day: "2025-09-12"}
        reasoning: Record the departure with the last day.
      - tool: submit
        args: {answer: 1874.5}
        computed:
          answer: |-
            SELECT ROUND((step7.accrued_days + step7.carried_over_days - (SELECT COALESCE(SUM(step8.days), 0) FROM step8 WHERE step8.kind = 'annual' AND step8.status = 'approved')) * step9.daily_rate, 2) FROM step7, step9
  - type: recovery
    note: Tries find_desk before find_employee.
    score: 0.99
    steps:
      - {tool: find_desk, args: {email: b.navarro@example.com}}
      - tool: find_employee
        args: {email: b.navarro@example.com}
        reasoning: Names repeat, so find the leaver and their team by the address.
      - tool: list_team_members
        args: {team_id: 34693}
        pick: {where: {status: active}, max: free_hours}
        reasoning: >-
          Take the active teammate with the most free hours. Others have more but are not eligible.
      - {tool: list_tasks, args: {employee_id: 21110}, reasoning: See which tasks the leaver holds.}
      - tool: reassign_task
        args: {task_id: 42418, employee_id: 22413}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 45428, employee_id: 22413}
        reasoning: Hand over the open and blocked tasks only.
      - tool: reassign_task
        args: {task_id: 46693, employee_id: 22413}
        reasoning: Hand over the open and blocked tasks only.
      - tool: list_leave_accounts
        args: {employee_id: 21110}
        pick: {where: {year: 2025}}
        reasoning: Get the accrued and carried-over days for the right year.
      - tool: list_leave_requests
        args: {account_id: 59256}
        reasoning: Find the approved annual leave among the requests.
      - tool: list_contracts
        args: {employee_id: 21110}
        pick: {where: {status: signed}, max: starts_on}
        reasoning: >-
          Take the rate of the latest signed contract, not of a newer one that was never signed.
      - tool: create_leave_payout
        args: {employee_id: 21110, amount: 1874.5}
        reasoning: Pay the unused days at the daily rate.
      - tool: record_departure
        args: {employee_id: 21110, last_day: "2025-09-12"}
        reasoning: Record the departure with the last day.
      - {tool: submit, args: {answer: 1874.5}}
  - type: instructive
    note: Takes the row of list_team_members with the largest free_hours.
    score: 0
    steps:
      - {tool: find_employee, args: {email: b.navarro@example.com}}
      - {tool: list_team_members, args: {team_id: 34693}, pick: {max: free_hours}}
      - {tool: list_tasks, args: {employee_id: 21110}}
      - {tool: reassign_task, args: {task_id: 42418, employee_id: 19564}}
      - {tool: reassign_task, args: {task_id: 45428, employee_id: 19564}}
      - {tool: reassign_task, args: {task_id: 46693, employee_id: 19564}}
      - {tool: list_leave_accounts, args: {employee_id: 21110}, pick: {where: {year: 2025}}}
      - {tool: list_leave_requests, args: {account_id: 59256}}
      - tool: list_contracts
        args: {employee_id: 21110}
        pick: {where: {status: signed}, max: starts_on}
      - {tool: create_leave_payout, args: {employee_id: 21110, amount: 1874.5}}
      - {tool: record_departure, args: {employee_id: 21110, last_day: "2025-09-12"}}
      - {tool: submit, args: {answer: 1874.5}}

rubric:
  - id: tasks_handed_over
    check: state
    weight: 0.225
    sql: |-
      SELECT id, assignee_id FROM tasks WHERE assignee_id = 22413 ORDER BY id
    expect: [[42418, 22413], [43092, 22413], [45428, 22413], [46693, 22413]]
  - id: leave_paid
    check: state
    weight: 0.225
    sql: |-
      SELECT employee_id, ROUND(amount, 2) FROM leave_payouts WHERE employee_id = 21110
    expect: [[21110, 1874.5]]
  - id: departure_recorded
    check: state
    weight: 0.225
    sql: |-
      SELECT status, last_day FROM employees WHERE id = 21110
    expect: [[departed, "2025-09-12"]]
  - id: right_answer
    check: answer
    weight: 0.225
    expect: 1874.5
    after_writes: true
    rests_on: [16.3, 4.1, 8.1, 2.3, 187.45]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "offboard an employee who is leaving: hand over their open work and settle unused leave"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
