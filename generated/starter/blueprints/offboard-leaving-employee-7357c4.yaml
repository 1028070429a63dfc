# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: offboard-leaving-employee-7357c4
complexity: hard

provenance:
  scenario: "offboard an employee who is leaving: hand over their open work and settle unused leave"
  model: model-written
  prompt_version: fabd0571

name: offboard-leaving-employee
title: Hand over a leaver's tasks and pay out unused leave
domain: enterprise
tags: [offboarding, handover, payroll]

seed_sql: |-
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
  INSERT INTO teams VALUES (201, 'Procurement'), (202, 'Data Platform'), (203, 'Marketing');
  INSERT INTO employees VALUES (101, 'Maya Lindqvist', 'maya.lindqvist@example.com', 201, 'serving_notice', 22, NULL), (102, 'Daniel Okafor', 'd.okafor@example.com', 201, 'serving_notice', 6, NULL), (103, 'Priya Raman', 'priya.raman@example.com', 202, 'serving_notice', 19, NULL), (104, 'Tomas Varga', 'tomas.varga@example.com', 202, 'serving_notice', 8, NULL), (105, 'Elena Rossi', 'elena.rossi@example.com', 203, 'serving_notice', 27, NULL), (106, 'Jonas Weber', 'jonas.weber@example.com', 201, 'active', 14, NULL), (107, 'Aiko Mori', 'aiko.mori@example.com', 201, 'active', 9, NULL), (108, 'Sam Whitfield', 'sam.whitfield@example.com', 201, 'on_leave', 32, NULL), (109, 'Daniel Okafor', 'daniel.okafor@example.com', 202, 'active', 11, NULL), (110, 'Farah Aziz', 'farah.aziz@example.com', 202, 'active', 17, NULL), (111, 'Luis Ortega', 'luis.ortega@example.com', 202, 'departed', 40, '2025-02-28'), (112, 'Grace Chen', 'grace.chen@example.com', 203, 'active', 5, NULL), (113, 'Priya Raman', 'p.raman@example.com', 203, 'active', 13, NULL), (114, 'Owen Price', 'owen.price@example.com', 203, 'on_leave', 36, NULL);
  INSERT INTO resignations VALUES (101, '2025-08-29'), (102, '2025-09-12'), (103, '2025-09-30'), (104, '2025-10-17'), (105, '2025-10-31');
  INSERT INTO tasks VALUES (301, 101, 'Renew the freight agreement', 'open'), (302, 101, 'Audit packaging suppliers', 'done'), (303, 101, 'Review laptop tender bids', 'blocked'), (304, 101, 'Pilot the purchasing card', 'cancelled'), (305, 102, 'Update the supplier scorecard', 'open'), (306, 102, 'Negotiate the cleaning agreement', 'open'), (307, 102, 'Publish the spend report', 'done'), (308, 102, 'Collect insurance certificates', 'blocked'), (309, 103, 'Retire the old scheduler', 'done'), (310, 103, 'Migrate the billing pipeline', 'blocked'), (311, 103, 'Document the warehouse schema', 'open'), (312, 104, 'Tune the nightly export', 'open'), (313, 104, 'Trial a new dashboard tool', 'cancelled'), (314, 104, 'Archive old event logs', 'blocked'), (315, 104, 'Add freshness alerts', 'open'), (316, 105, 'Book the trade fair stand', 'done'), (317, 105, 'Draft the winter campaign', 'open'), (318, 105, 'Approve the customer video', 'blocked'), (319, 105, 'Reprint the brochure', 'cancelled'), (320, 106, 'Compare courier prices', 'open'), (321, 109, 'Upgrade the reporting database', 'open'), (322, 113, 'Plan the partner webinar', 'open');
  INSERT INTO leave_accounts VALUES (401, 101, 2024, 26, 1.5), (402, 101, 2025, 17.5, 3), (403, 102, 2024, 25, 2), (404, 102, 2025, 18, 4.5), (405, 103, 2024, 28, 0), (406, 103, 2025, 21, 2.5), (407, 104, 2024, 25, 1), (408, 104, 2025, 19.5, 5), (409, 105, 2024, 28, 3.5), (410, 105, 2025, 23.5, 1.5), (411, 109, 2025, 16.5, 2), (412, 113, 2025, 20, 4);
  INSERT INTO leave_requests VALUES (501, 401, '2024-07-01', 24.5, 'annual', 'approved'), (502, 402, '2025-02-17', 5, 'annual', 'approved'), (503, 402, '2025-03-24', 2, 'sick', 'approved'), (504, 402, '2025-05-12', 4, 'annual', 'cancelled'), (505, 402, '2025-07-07', 8, 'annual', 'approved'), (506, 403, '2024-08-05', 22.5, 'annual', 'approved'), (507, 404, '2025-01-20', 3, 'sick', 'approved'), (508, 404, '2025-04-07', 9, 'annual', 'approved'), (509, 404, '2025-06-16', 2.5, 'annual', 'approved'), (510, 404, '2025-07-21', 5, 'annual', 'rejected'), (511, 405, '2024-06-03', 25.5, 'annual', 'approved'), (512, 406, '2025-03-10', 4, 'annual', 'approved'), (513, 406, '2025-05-19', 6, 'unpaid', 'approved'), (514, 406, '2025-07-14', 10, 'annual', 'approved'), (515, 406, '2025-08-11', 3, 'annual', 'cancelled'), (516, 407, '2024-07-15', 21, 'annual', 'approved'), (517, 408, '2025-02-03', 7.5, 'annual', 'approved'), (518, 408, '2025-04-22', 4, 'sick', 'approved'), (519, 408, '2025-06-23', 6, 'annual', 'rejected'), (520, 408, '2025-08-04', 3.5, 'annual', 'approved'), (521, 409, '2024-07-22', 30, 'annual', 'approved'), (522, 410, '2025-03-03', 4.5, 'annual', 'approved'), (523, 410, '2025-05-05', 5, 'annual', 'cancelled'), (524, 410, '2025-06-10', 3, 'sick', 'approved'), (525, 410, '2025-08-04', 14, 'annual', 'approved'), (526, 411, '2025-05-26', 5, 'annual', 'approved'), (527, 412, '2025-06-02', 8, 'annual', 'approved');
  INSERT INTO contracts VALUES (601, 101, '2022-03-01', 'signed', 218.42), (602, 101, '2024-04-01', 'signed', 243.68), (603, 101, '2025-07-01', 'draft', 261.14), (604, 102, '2025-01-01', 'signed', 207.36), (605, 102, '2021-09-01', 'signed', 184.52), (606, 102, '2025-06-01', 'withdrawn', 226.78), (607, 103, '2023-02-01', 'signed', 331.24), (608, 103, '2024-11-01', 'signed', 296.84), (609, 103, '2025-08-01', 'draft', 348.16), (610, 104, '2020-06-01', 'signed', 239.58), (611, 104, '2025-05-01', 'withdrawn', 302.46), (612, 104, '2024-01-01', 'signed', 278.12), (613, 105, '2022-10-01', 'signed', 231.74), (614, 105, '2025-03-01', 'signed', 254.92), (615, 105, '2025-09-01', 'draft', 272.38), (616, 109, '2024-05-01', 'signed', 287.66), (617, 113, '2023-08-01', 'signed', 222.18);
  INSERT INTO leave_payouts VALUES (111, 942.27);
  INSERT INTO trainings VALUES (101, 'Negotiation skills', '2024-10-08'), (102, 'Supplier ethics', '2025-02-11'), (103, 'Data protection', '2025-01-15'), (104, 'First aid', '2024-11-19'), (105, 'Brand writing', '2025-04-02');
  INSERT INTO expense_claims VALUES (101, 'Train to a supplier visit', 86.45, '2025-04-25'), (102, 'Airport taxi', 47.85, '2025-03-28'), (103, 'Conference hotel', 189.95, '2025-06-27'), (104, 'Technical books', 63.15, '2025-05-30'), (105, 'Client lunch', 74.35, '2025-07-25');
  INSERT INTO team_meetings VALUES (201, 'Sourcing review', 'Tuesday'), (202, 'Sprint planning', 'Monday'), (203, 'Campaign check-in', 'Thursday');
  INSERT INTO desks VALUES ('maya.lindqvist@example.com', 'Harbour House', 'H-A4'), ('d.okafor@example.com', 'Harbour House', 'H-A6'), ('priya.raman@example.com', 'Mill Court', 'M-C2'), ('tomas.varga@example.com', 'Mill Court', 'M-C5'), ('elena.rossi@example.com', 'Harbour House', 'H-D3');
  INSERT INTO rooms VALUES ('Birch', 'Harbour House', 'Video screen'), ('Cedar', 'Harbour House', 'Whiteboard'), ('Rowan', 'Mill Court', 'Projector');
  INSERT INTO vendors VALUES ('Greenleaf Kitchens', 'Catering'), ('Swift Parcel', 'Courier'), ('Brightwell', 'Cleaning');
  INSERT INTO announcements VALUES ('2025-07-03', 'New bicycle racks at Mill Court'), ('2025-08-06', 'The canteen now serves breakfast');

tools:
  - name: find_employee
    description: Find an employee by work email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS employee_id, name, team_id FROM employees WHERE email = :email
  - name: list_team_members
    description: List a team's members, with their status and free hours.
    params:
      - {name: team_id, type: integer}
    sql: |-
      SELECT id AS employee_id, name, status, free_hours FROM employees WHERE team_id = :team_id ORDER BY name
  - name: list_tasks
    description: List the tasks assigned to an employee, with their status.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT id AS task_id, title, status FROM tasks WHERE assignee_id = :employee_id ORDER BY id
  - name: reassign_task
    description: Make an employee the new assignee of a task.
    params:
      - {name: task_id, type: integer}
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE tasks SET assignee_id = :employee_id WHERE id = :task_id
  - name: list_leave_accounts
    description: List an employee's yearly leave accounts, with days accrued and carried over.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT id AS account_id, year, accrued_days, carried_over_days FROM leave_accounts WHERE employee_id = :employee_id ORDER BY year
  - name: list_leave_requests
    description: List the requests on a leave account, with their days, kind and status.
    params:
      - {name: account_id, type: integer}
    sql: |-
      SELECT first_day, days, kind, status FROM leave_requests WHERE account_id = :account_id ORDER BY first_day
  - name: list_contracts
    description: List an employee's contracts, with their start date, status and daily rate.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT starts_on, status, daily_rate FROM contracts WHERE employee_id = :employee_id ORDER BY id
  - name: create_leave_payout
    description: Book a payment to an employee for unused leave.
    params:
      - {name: employee_id, type: integer}
      - {name: amount, type: number, description: In euros.}
    sql: |-
      INSERT INTO leave_payouts (employee_id, amount) VALUES (:employee_id, :amount)
  - name: record_departure
    description: Mark an employee as departed and record their last day.
    params:
      - {name: employee_id, type: integer}
      - {name: last_day, type: string, description: YYYY-MM-DD}
    sql: |-
      UPDATE employees SET status = 'departed', last_day = :last_day WHERE id = :employee_id

distractors:
  - name: find_desk
    description: Find a person's desk by work email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT building, desk FROM desks WHERE email = :email
  - name: list_team_meetings
    description: List a team's regular meetings, with their topic and weekday.
    params:
      - {name: team_id, type: integer}
    sql: |-
      SELECT topic, weekday FROM team_meetings WHERE team_id = :team_id ORDER BY topic
  - name: list_trainings
    description: List the courses that an employee has completed, with their dates.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE employee_id = :employee_id ORDER BY completed_on
  - name: list_expense_claims
    description: List an employee's expense claims, with their total and payment date.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT purpose, total, paid_on FROM expense_claims WHERE employee_id = :employee_id ORDER BY paid_on
  - name: cancel_task
    description: Cancel a task that is assigned to a given employee.
    params:
      - {name: task_id, type: integer}
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE tasks SET status = 'cancelled' WHERE id = :task_id AND assignee_id = :employee_id
  - name: forfeit_carried_leave
    description: Strike the carried-over days from a leave account without pay.
    params:
      - {name: account_id, type: integer}
    sql: |-
      UPDATE leave_accounts SET carried_over_days = 0 WHERE id = :account_id
  - name: create_pay_deduction
    description: Book a deduction from an employee's next salary.
    params:
      - {name: employee_id, type: integer}
      - {name: amount, type: number, description: In euros.}
    sql: |-
      INSERT INTO deductions (employee_id, amount) VALUES (:employee_id, :amount)
  - name: list_meeting_rooms
    description: List the meeting rooms in a building, with their equipment.
    params:
      - {name: building, type: string}
    sql: |-
      SELECT name, equipment FROM rooms WHERE building = :building ORDER BY name
  - name: list_vendors
    description: List the company's vendors, with the service that each provides.
    sql: |-
      SELECT name, service FROM vendors ORDER BY name
  - name: list_announcements
    description: List the announcements on the intranet, with their dates.
    sql: |-
      SELECT posted_on, headline FROM announcements ORDER BY posted_on

cases_sql: |-
  SELECT e.email, e.id AS employee_id, r.agreed_day AS last_day, a.year AS leave_year, s.id AS successor_id, ROUND((a.accrued_days + a.carried_over_days - (SELECT COALESCE(SUM(q.days), 0) FROM leave_requests q WHERE q.account_id = a.id AND q.kind = 'annual' AND q.status = 'approved')) * c.daily_rate, 2) AS payout FROM resignations r JOIN employees e ON e.id = r.employee_id JOIN leave_accounts a ON a.employee_id = e.id AND a.year = CAST(substr(r.agreed_day, 1, 4) AS INTEGER) JOIN contracts c ON c.employee_id = e.id AND c.status = 'signed' AND c.starts_on = (SELECT MAX(k.starts_on) FROM contracts k WHERE k.employee_id = e.id AND k.status = 'signed') JOIN employees s ON s.team_id = e.team_id AND s.status = 'active' AND s.free_hours = (SELECT MAX(m.free_hours) FROM employees m WHERE m.team_id = e.team_id AND m.status = 'active') ORDER BY r.agreed_day

request: |-
  {email} is leaving us, and today, {last_day}, is their last day. Could you hand over their work, settle their leave and record the departure?

  All of their tasks that are open or blocked should go to one person: of the members of their team whose status is active, the one with the most free hours.

  Please book a single payout for the unused days on their {leave_year} leave account. That's the accrued days plus the carried-over days, less the approved annual leave on that account; no other requests count. Use the daily rate of their signed contract with the latest start date, and round to the cent. Then tell me what the payout comes to, just the amount.

steps:
  - tool: find_employee
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so find the leaver and their team by the address.
  - tool: list_team_members
    args:
      - {name: team_id, source: cell, value: step1.team_id}
    pick:
      where:
        - {name: status, source: literal, value: active}
      max: free_hours
    reasoning: >-
      Take the active teammate with the most free hours. Others have more but are not eligible.
  - tool: list_tasks
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    reasoning: See which tasks the leaver holds.
  - tool: reassign_task
    for_each: SELECT task_id FROM step3 WHERE status IN ('open', 'blocked')
    args:
      - {name: task_id, source: item, value: task_id}
      - {name: employee_id, source: cell, value: step2.employee_id}
    reasoning: Hand over the open and blocked tasks only.
  - tool: list_leave_accounts
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    pick:
      where:
        - {name: year, source: slot, value: leave_year}
    reasoning: Get the accrued and carried-over days for the right year.
  - tool: list_leave_requests
    args:
      - {name: account_id, source: cell, value: step5.account_id}
    reasoning: Find the approved annual leave among the requests.
  - tool: list_contracts
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    pick:
      where:
        - {name: status, source: literal, value: signed}
      max: starts_on
    reasoning: >-
      Take the rate of the latest signed contract, not of a newer one that was never signed.
  - tool: create_leave_payout
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND((step5.accrued_days + step5.carried_over_days - (SELECT
          COALESCE(SUM(step6.days), 0) FROM step6 WHERE step6.kind = 'annual' AND step6.status =
          'approved')) * step7.daily_rate, 2) FROM step5, step7
    reasoning: Pay the unused days at the daily rate.
  - tool: record_departure
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
      - {name: last_day, source: slot, value: last_day}
    reasoning: Record the departure with the last day.

goals:
  - id: tasks_handed_over
    sql: |-
      SELECT id, assignee_id FROM tasks WHERE assignee_id = :successor_id ORDER BY id
    expect_sql: |-
      SELECT id, :successor_id FROM tasks WHERE assignee_id = :successor_id OR (assignee_id = :employee_id AND status IN ('open', 'blocked')) ORDER BY id
  - id: leave_paid
    sql: |-
      SELECT employee_id, ROUND(amount, 2) FROM leave_payouts WHERE employee_id = :employee_id
    expect_sql: |-
      SELECT :employee_id, :payout
  - id: departure_recorded
    sql: |-
      SELECT status, last_day FROM employees WHERE id = :employee_id
    expect_sql: |-
      SELECT 'departed', :last_day

answer:
  source: query
  value: >-
    SELECT ROUND((step5.accrued_days + step5.carried_over_days - (SELECT COALESCE(SUM(step6.days),
    0) FROM step6 WHERE step6.kind = 'annual' AND step6.status = 'approved')) * step7.daily_rate, 2)
    FROM step5, step7
  expect_sql: |-
    SELECT :payout

vary:
  people: [employees.name]
  firms: [vendors.name]
  amounts:
    - leave_accounts.accrued_days
    - leave_accounts.carried_over_days
    - leave_requests.days
    - contracts.daily_rate
    - leave_payouts.amount
    - expense_claims.total
  shuffle:
    - teams
    - employees
    - resignations
    - tasks
    - leave_accounts
    - leave_requests
    - contracts
    - trainings
    - expense_claims
    - team_meetings
    - desks
    - rooms
    - vendors
    - announcements
