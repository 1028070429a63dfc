# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: approve-capped-expense-claim-416214-s0-c1
family: approve-capped-expense-claim-416214
title: Approve an expense claim up to the policy limit
kind: workflow
domain: enterprise
complexity: medium
tags: [expenses, approval, policy]

prompt: >-
  yusuf.almeida@example.com has an expense claim dated 2021-03-10 that is still in submitted status.
  Please approve as much of it as policy allows: the cap is the active daily limit for its category
  and their grade, times the days on the claim. Leave the claimed amount as they entered it. Then
  tell me how much of the claim is not covered, just the amount, to the cent. A quick message to
  them would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, grade TEXT NOT NULL);
  CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT NOT NULL, ledger_code TEXT NOT NULL);
  CREATE TABLE policy_limits (id INTEGER PRIMARY KEY, category_id INTEGER NOT NULL REFERENCES categories (id), grade TEXT NOT NULL, status TEXT NOT NULL, daily_limit REAL NOT NULL);
  CREATE TABLE claims (id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees (id), category_id INTEGER NOT NULL REFERENCES categories (id), claim_date TEXT NOT NULL, days INTEGER NOT NULL, claimed_amount REAL NOT NULL, status TEXT NOT NULL, approved_amount REAL);
  CREATE TABLE messages (employee_id INTEGER NOT NULL REFERENCES employees (id), body TEXT NOT NULL);
  CREATE TABLE cards (employee_id INTEGER NOT NULL REFERENCES employees (id), issuer TEXT NOT NULL, credit_limit REAL NOT NULL, frozen INTEGER NOT NULL);
  CREATE TABLE budgets (category_id INTEGER NOT NULL REFERENCES categories (id), quarter TEXT NOT NULL, budget REAL NOT NULL);
  CREATE TABLE vendors (category_id INTEGER NOT NULL REFERENCES categories (id), name TEXT NOT NULL);
  CREATE TABLE contractors (name TEXT NOT NULL, email TEXT NOT NULL, agency TEXT NOT NULL);
  CREATE TABLE rooms (office TEXT NOT NULL, name TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE holidays (day TEXT NOT NULL, name TEXT NOT NULL);
  CREATE TABLE courses (title TEXT NOT NULL, trainer TEXT NOT NULL);
  INSERT INTO employees (id, name, email, grade) VALUES
    (33263, 'Conrad Pemberton', 'conrad.pemberton@example.com', 'associate'),
    (34244, 'Yusuf Almeida', 'yusuf.almeida@example.com', 'associate'),
    (35193, 'Hugo Szabo', 'hugo.szabo@example.com', 'manager'),
    (37297, 'Mateo Petrov', 'mateo.petrov@example.com', 'manager'),
    (37677, 'Yusuf Almeida', 'y.almeida@example.com', 'manager');
  INSERT INTO categories (id, name, ledger_code) VALUES
    (23650, 'Car rental', 'TRV-CAR'),
    (26014, 'Meals', 'TRV-MLS'),
    (26871, 'Lodging', 'TRV-LDG');
  INSERT INTO contractors (name, email, agency) VALUES
    ('Mateo Petrov', 'm.petrov@example.org', 'Keystone Talent'),
    ('Kirsten Valdez', 'kirsten.valdez@example.org', 'Brightline Staffing');
  INSERT INTO rooms (office, name, seats) VALUES
    ('Chicago', 'Prairie', 6),
    ('Denver', 'Summit', 9),
    ('Chicago', 'Lakeview', 14);
  INSERT INTO holidays (day, name) VALUES
    ('2021-05-26', 'Memorial Day'),
    ('2021-09-01', 'Labor Day'),
    ('2021-07-04', 'Independence Day');
  INSERT INTO courses (title, trainer) VALUES
    ('Negotiation basics', 'Esme Marchetti'),
    ('Presenting to clients', 'Isak Ivanov');
  INSERT INTO cards (employee_id, issuer, credit_limit, frozen) VALUES
    (34244, 'Northgate Bank', 3073.0, 0),
    (37677, 'Northgate Bank', 7376.0, 0),
    (37297, 'Northgate Bank', 7991.0, 0),
    (35193, 'Harbor Credit', 6761.0, 0),
    (33263, 'Harbor Credit', 2705.0, 0);
  INSERT INTO policy_limits (id, category_id, grade, status, daily_limit) VALUES
    (41558, 23650, 'manager', 'active', 88.33),
    (42034, 26014, 'associate', 'active', 57.47),
    (42596, 26871, 'manager', 'draft', 251.71),
    (42678, 26014, 'associate', 'draft', 64.3),
    (43464, 26014, 'manager', 'active', 77.94),
    (43709, 23650, 'associate', 'draft', 73.7),
    (44189, 23650, 'associate', 'active', 67.12),
    (44975, 26871, 'associate', 'superseded', 161.29),
    (45435, 26014, 'manager', 'superseded', 71.06),
    (46025, 26871, 'associate', 'active', 175.18),
    (46308, 23650, 'manager', 'superseded', 96.01),
    (46917, 26871, 'manager', 'active', 230.2);
  INSERT INTO claims (id, employee_id, category_id, claim_date, days, claimed_amount, status, approved_amount) VALUES
    (16124, 34244, 26014, '2021-03-14', 2, 100.01, 'submitted', NULL),
    (16531, 33263, 26871, '2021-03-28', 2, 318.77, 'submitted', NULL),
    (16975, 37297, 23650, '2021-04-09', 4, 299.41, 'submitted', NULL),
    (17466, 37677, 26014, '2021-03-10', 4, 357.93, 'submitted', NULL),
    (17740, 35193, 26871, '2021-03-18', 4, 998.79, 'withdrawn', NULL),
    (18080, 34244, 26871, '2021-03-10', 3, 629.19, 'submitted', NULL),
    (18587, 37677, 23650, '2021-02-17', 2, 156.01, 'approved', 156.01),
    (18868, 37297, 26014, '2021-04-02', 3, 145.86, 'approved', 145.86),
    (19200, 35193, 23650, '2021-03-18', 5, 527.27, 'submitted', NULL),
    (19874, 35193, 26014, '2021-03-06', 3, 193.26, 'submitted', NULL),
    (19945, 37677, 26871, '2021-03-21', 2, 416.26, 'submitted', NULL),
    (20494, 33263, 23650, '2021-03-24', 2, 171.86, 'rejected', NULL),
    (20708, 34244, 26871, '2021-03-10', 4, 815.93, 'withdrawn', NULL),
    (21121, 33263, 26014, '2021-03-24', 3, 207.09, 'submitted', NULL),
    (21756, 37297, 26871, '2021-04-02', 2, 611.42, 'submitted', NULL);
  INSERT INTO budgets (category_id, quarter, budget) VALUES
    (23650, '2021-Q1', 11802.0),
    (26014, '2021-Q2', 22374.0),
    (23650, '2021-Q2', 12662.0),
    (26871, '2021-Q1', 59009.0),
    (26014, '2021-Q1', 21391.0),
    (26871, '2021-Q2', 63312.0);
  INSERT INTO vendors (category_id, name) VALUES
    (26871, 'Abara House Hotels'),
    (23650, 'Medina Car Hire'),
    (26871, 'Quintero Suites'),
    (26014, 'Farouk and Field');

tools:
  - name: find_employee
    description: Find an employee and their grade by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, grade FROM employees WHERE email = :email
  - name: freeze_cards
    description: Freeze all the corporate cards that an employee holds.
    role: noise
    cost: 2
    params: {employee_id: {type: integer}}
    sql: |-
      UPDATE cards SET frozen = 1 WHERE employee_id = :employee_id
  - name: list_policy_limits
    description: List the daily policy limits of an expense category, by grade.
    role: required
    params: {category_id: {type: integer}}
    sql: |-
      SELECT grade, status, daily_limit FROM policy_limits WHERE category_id = :category_id ORDER BY id
  - name: retire_policy_limits
    description: Mark the active limits of an expense category as superseded.
    role: noise
    cost: 2
    params: {category_id: {type: integer}}
    sql: |-
      UPDATE policy_limits SET status = 'superseded' WHERE category_id = :category_id AND status = 'active'
  - name: list_claims
    description: List an employee's expense claims, with their status and amount.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS claim_id, category_id, claim_date, days, claimed_amount, status FROM claims WHERE employee_id = :employee_id ORDER BY id
  - name: message_employee
    description: Send an employee a message from the finance team.
    role: optional
    cost: 2
    params: {employee_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages VALUES (:employee_id, :body)
  - name: approve_claim
    description: Approve a submitted expense claim for a given total amount.
    role: required
    cost: 2
    params:
      claim_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      UPDATE claims SET status = 'approved', approved_amount = ROUND(:amount, 2) WHERE id = :claim_id AND status = 'submitted'

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: yusuf.almeida@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 34244}
        pick: {where: {claim_date: "2021-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 26871}
        pick: {where: {grade: associate, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 18080, amount: 525.54}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 34244
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 103.65}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_employee, args: {email: yusuf.almeida@example.com}}
      - tool: list_claims
        args: {employee_id: 34244}
        pick: {where: {claim_date: "2021-03-10", status: submitted}}
      - tool: list_policy_limits
        args: {category_id: 26871}
        pick: {where: {grade: associate, status: active}}
      - tool: approve_claim
        args: {claim_id: 18080, amount: 525.54}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
      - tool: submit
        args: {answer: 103.65}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: recovery
    note: Mistypes email at first.
    score: 0.99
    steps:
      - {tool: find_employee, args: {email: yusuf.almeida@example.co}}
      - tool: find_employee
        args: {email: yusuf.almeida@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 34244}
        pick: {where: {claim_date: "2021-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 26871}
        pick: {where: {grade: associate, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 18080, amount: 525.54}
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 34244
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 103.65}}
  - type: instructive
    note: Takes the row of list_claims with claim_date = '2021-03-14' and status = 'submitted'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: yusuf.almeida@example.com}}
      - tool: list_claims
        args: {employee_id: 34244}
        pick: {where: {claim_date: "2021-03-14", status: submitted}}
      - tool: list_policy_limits
        args: {category_id: 26014}
        pick: {where: {grade: associate, status: active}}
      - {tool: approve_claim, args: {claim_id: 16124, amount: 100.01}}
      - tool: message_employee
        args:
          employee_id: 34244
          body: Your expense claim has been approved up to the policy limit.
      - {tool: submit, args: {answer: 0}}

rubric:
  - id: approved
    check: state
    weight: 0.4
    sql: |-
      SELECT status, approved_amount FROM claims WHERE id = 18080
    expect: [[approved, 525.54]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT employee_id FROM messages
    expect: [[34244]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 103.65
    after_writes: true
    rests_on: [3, 629.19, 175.18]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: approve an expense claim up to the policy limit for its category
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
