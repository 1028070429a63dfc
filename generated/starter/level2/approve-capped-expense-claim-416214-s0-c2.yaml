# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: approve-capped-expense-claim-416214-s0-c2
family: approve-capped-expense-claim-416214
title: Approve an expense claim up to the policy limit
kind: workflow
domain: enterprise
complexity: medium
tags: [expenses, approval, policy]

prompt: >-
  k.sorensen@example.com has an expense claim dated 2028-03-10 that is still in submitted status.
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
    (32499, 'Adele Takeda', 'adele.takeda@example.com', 'manager'),
    (33755, 'Kirsten Sorensen', 'k.sorensen@example.com', 'manager'),
    (35572, 'Clara Osei', 'clara.osei@example.com', 'manager'),
    (36359, 'Petra Lindgren', 'petra.lindgren@example.com', 'associate'),
    (37938, 'Kirsten Sorensen', 'kirsten.sorensen@example.com', 'associate');
  INSERT INTO categories (id, name, ledger_code) VALUES
    (40555, 'Car rental', 'TRV-CAR'),
    (44021, 'Lodging', 'TRV-LDG'),
    (45301, 'Meals', 'TRV-MLS');
  INSERT INTO contractors (name, email, agency) VALUES
    ('Beatriz Dhillon', 'beatriz.dhillon@example.org', 'Brightline Staffing'),
    ('Adele Takeda', 'a.takeda@example.org', 'Keystone Talent');
  INSERT INTO rooms (office, name, seats) VALUES
    ('Chicago', 'Prairie', 6),
    ('Chicago', 'Lakeview', 14),
    ('Denver', 'Summit', 9);
  INSERT INTO holidays (day, name) VALUES
    ('2028-09-01', 'Labor Day'),
    ('2028-05-26', 'Memorial Day'),
    ('2028-07-04', 'Independence Day');
  INSERT INTO courses (title, trainer) VALUES
    ('Negotiation basics', 'Carmen Wojcik'),
    ('Presenting to clients', 'Eleni Ribeiro');
  INSERT INTO cards (employee_id, issuer, credit_limit, frozen) VALUES
    (37938, 'Northgate Bank', 2043.0, 0),
    (35572, 'Harbor Credit', 4494.0, 0),
    (33755, 'Northgate Bank', 4902.0, 0),
    (36359, 'Harbor Credit', 1797.0, 0),
    (32499, 'Northgate Bank', 5311.0, 0);
  INSERT INTO policy_limits (id, category_id, grade, status, daily_limit) VALUES
    (25403, 44021, 'associate', 'active', 116.43),
    (25855, 44021, 'manager', 'active', 152.99),
    (26351, 45301, 'manager', 'superseded', 47.22),
    (26866, 44021, 'manager', 'draft', 167.28),
    (27311, 44021, 'associate', 'superseded', 107.19),
    (27954, 45301, 'manager', 'active', 51.8),
    (28404, 40555, 'manager', 'superseded', 63.81),
    (28871, 40555, 'associate', 'draft', 48.98),
    (29396, 45301, 'associate', 'draft', 42.73),
    (29623, 40555, 'associate', 'active', 44.61),
    (30318, 40555, 'manager', 'active', 58.7),
    (30695, 45301, 'associate', 'active', 38.2);
  INSERT INTO claims (id, employee_id, category_id, claim_date, days, claimed_amount, status, approved_amount) VALUES
    (18415, 35572, 44021, '2028-03-18', 4, 663.79, 'withdrawn', NULL),
    (18615, 36359, 40555, '2028-03-24', 2, 114.22, 'rejected', NULL),
    (19367, 35572, 45301, '2028-03-06', 3, 128.44, 'submitted', NULL),
    (19413, 33755, 44021, '2028-03-21', 2, 276.64, 'submitted', NULL),
    (20073, 37938, 45301, '2028-03-14', 2, 66.46, 'submitted', NULL),
    (20560, 33755, 45301, '2028-03-10', 4, 237.88, 'submitted', NULL),
    (20733, 32499, 45301, '2028-04-02', 3, 96.94, 'approved', 96.94),
    (21344, 36359, 44021, '2028-03-28', 2, 211.85, 'submitted', NULL),
    (21628, 36359, 45301, '2028-03-24', 3, 137.63, 'submitted', NULL),
    (22036, 37938, 44021, '2028-03-10', 3, 418.15, 'submitted', NULL),
    (22453, 32499, 40555, '2028-04-09', 4, 198.99, 'submitted', NULL),
    (22925, 32499, 44021, '2028-04-02', 2, 406.34, 'submitted', NULL),
    (23096, 37938, 44021, '2028-03-10', 4, 542.26, 'withdrawn', NULL),
    (23540, 35572, 40555, '2028-03-18', 5, 350.42, 'submitted', NULL),
    (23832, 33755, 40555, '2028-02-17', 2, 103.68, 'approved', 103.68);
  INSERT INTO budgets (category_id, quarter, budget) VALUES
    (44021, '2028-Q1', 39217.0),
    (45301, '2028-Q2', 14870.0),
    (44021, '2028-Q2', 42077.0),
    (40555, '2028-Q1', 7843.0),
    (45301, '2028-Q1', 14216.0),
    (40555, '2028-Q2', 8415.0);
  INSERT INTO vendors (category_id, name) VALUES
    (44021, 'Ashworth House Hotels'),
    (45301, 'Fontaine and Field'),
    (40555, 'Marchetti Car Hire'),
    (44021, 'Quintero Suites');

tools:
  - name: find_contractor
    description: Find a contractor and their agency by email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT name, agency FROM contractors WHERE email = :email
  - name: message_employee
    description: Send an employee a message from the finance team.
    role: optional
    cost: 2
    params: {employee_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages VALUES (:employee_id, :body)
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
  - name: approve_claim
    description: Approve a submitted expense claim for a given total amount.
    role: required
    cost: 2
    params:
      claim_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      UPDATE claims SET status = 'approved', approved_amount = ROUND(:amount, 2) WHERE id = :claim_id AND status = 'submitted'
  - name: list_claims
    description: List an employee's expense claims, with their status and amount.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT id AS claim_id, category_id, claim_date, days, claimed_amount, status FROM claims WHERE employee_id = :employee_id ORDER BY id
  - name: find_employee
    description: Find an employee and their grade by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS employee_id, name, grade FROM employees WHERE email = :email

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_employee
        args: {email: k.sorensen@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 33755}
        pick: {where: {claim_date: "2028-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 45301}
        pick: {where: {grade: manager, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 20560, amount: 207.2}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 33755
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 30.68}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_employee, args: {email: k.sorensen@example.com}}
      - tool: list_claims
        args: {employee_id: 33755}
        pick: {where: {claim_date: "2028-03-10", status: submitted}}
      - tool: list_policy_limits
        args: {category_id: 45301}
        pick: {where: {grade: manager, status: active}}
      - tool: approve_claim
        args: {claim_id: 20560, amount: 207.2}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
      - tool: submit
        args: {answer: 30.68}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: recovery
    note: Tries find_contractor before find_employee.
    score: 0.99
    steps:
      - {tool: find_contractor, args: {email: k.sorensen@example.com}}
      - tool: find_employee
        args: {email: k.sorensen@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 33755}
        pick: {where: {claim_date: "2028-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 45301}
        pick: {where: {grade: manager, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 20560, amount: 207.2}
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 33755
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 30.68}}
  - type: instructive
    note: Takes the row of list_claims with claim_date = '2028-03-21' and status = 'submitted'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: k.sorensen@example.com}}
      - tool: list_claims
        args: {employee_id: 33755}
        pick: {where: {claim_date: "2028-03-21", status: submitted}}
      - tool: list_policy_limits
        args: {category_id: 44021}
        pick: {where: {grade: manager, status: active}}
      - {tool: approve_claim, args: {claim_id: 19413, amount: 276.64}}
      - tool: message_employee
        args:
          employee_id: 33755
          body: Your expense claim has been approved up to the policy limit.
      - {tool: submit, args: {answer: 0}}

rubric:
  - id: approved
    check: state
    weight: 0.4
    sql: |-
      SELECT status, approved_amount FROM claims WHERE id = 20560
    expect: [[approved, 207.2]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT employee_id FROM messages
    expect: [[33755]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 30.68
    after_writes: true
    rests_on: [4, 237.88, 51.8]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: approve an expense claim up to the policy limit for its category
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
