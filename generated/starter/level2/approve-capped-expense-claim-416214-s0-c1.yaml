# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: approve-capped-expense-claim-416214-s0-c1
family: approve-capped-expense-claim-416214
title: Approve an expense claim up to the policy limit
kind: workflow
domain: enterprise
complexity: medium
tags: [expenses, approval, policy]

prompt: >-
  priya.raman@example.com has an expense claim dated 2025-03-10 that is still in submitted status.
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
    (39509, 'Priya Raman', 'priya.raman@example.com', 'associate'),
    (40908, 'Priya Raman', 'p.raman@example.com', 'manager'),
    (42092, 'Tomas Lindqvist', 'tomas.lindqvist@example.com', 'manager'),
    (43170, 'Adaeze Okafor', 'adaeze.okafor@example.com', 'associate'),
    (44696, 'Marco Bellini', 'marco.bellini@example.com', 'manager');
  INSERT INTO categories (id, name, ledger_code) VALUES
    (23241, 'Lodging', 'TRV-LDG'),
    (25479, 'Meals', 'TRV-MLS'),
    (27895, 'Car rental', 'TRV-CAR');
  INSERT INTO contractors (name, email, agency) VALUES
    ('Hana Sato', 'hana.sato@example.org', 'Brightline Staffing'),
    ('Marco Bellini', 'm.bellini@example.org', 'Keystone Talent');
  INSERT INTO rooms (office, name, seats) VALUES
    ('Chicago', 'Lakeview', 14),
    ('Chicago', 'Prairie', 6),
    ('Denver', 'Summit', 9);
  INSERT INTO holidays (day, name) VALUES
    ('2025-05-26', 'Memorial Day'),
    ('2025-07-04', 'Independence Day'),
    ('2025-09-01', 'Labor Day');
  INSERT INTO courses (title, trainer) VALUES
    ('Negotiation basics', 'Ruth Adler'),
    ('Presenting to clients', 'Imran Qureshi');
  INSERT INTO cards (employee_id, issuer, credit_limit, frozen) VALUES
    (39509, 'Northgate Bank', 2500.0, 0),
    (40908, 'Northgate Bank', 6000.0, 0),
    (42092, 'Harbor Credit', 5500.0, 0),
    (43170, 'Harbor Credit', 2200.0, 0),
    (44696, 'Northgate Bank', 6500.0, 0);
  INSERT INTO policy_limits (id, category_id, grade, status, daily_limit) VALUES
    (32634, 23241, 'associate', 'superseded', 131.2),
    (32782, 23241, 'associate', 'active', 142.5),
    (33406, 23241, 'manager', 'active', 187.25),
    (33755, 23241, 'manager', 'draft', 204.75),
    (34701, 25479, 'manager', 'superseded', 57.8),
    (34751, 25479, 'manager', 'active', 63.4),
    (35660, 25479, 'associate', 'active', 46.75),
    (36169, 25479, 'associate', 'draft', 52.3),
    (36506, 27895, 'manager', 'superseded', 78.1),
    (36804, 27895, 'associate', 'active', 54.6),
    (37586, 27895, 'manager', 'active', 71.85),
    (37768, 27895, 'associate', 'draft', 59.95);
  INSERT INTO claims (id, employee_id, category_id, claim_date, days, claimed_amount, status, approved_amount) VALUES
    (15845, 39509, 23241, '2025-03-10', 4, 663.7, 'withdrawn', NULL),
    (15934, 39509, 23241, '2025-03-10', 3, 511.8, 'submitted', NULL),
    (16469, 39509, 25479, '2025-03-14', 2, 81.35, 'submitted', NULL),
    (16809, 40908, 27895, '2025-02-17', 2, 126.9, 'approved', 126.9),
    (17379, 40908, 25479, '2025-03-10', 4, 291.15, 'submitted', NULL),
    (17528, 40908, 23241, '2025-03-21', 2, 338.6, 'submitted', NULL),
    (18011, 42092, 25479, '2025-03-06', 3, 157.2, 'submitted', NULL),
    (18475, 42092, 27895, '2025-03-18', 5, 428.9, 'submitted', NULL),
    (18695, 42092, 23241, '2025-03-18', 4, 812.45, 'withdrawn', NULL),
    (19183, 43170, 27895, '2025-03-24', 2, 139.8, 'rejected', NULL),
    (19560, 43170, 25479, '2025-03-24', 3, 168.45, 'submitted', NULL),
    (20022, 43170, 23241, '2025-03-28', 2, 259.3, 'submitted', NULL),
    (20362, 44696, 25479, '2025-04-02', 3, 118.65, 'approved', 118.65),
    (20893, 44696, 23241, '2025-04-02', 2, 497.35, 'submitted', NULL),
    (21238, 44696, 27895, '2025-04-09', 4, 243.55, 'submitted', NULL);
  INSERT INTO budgets (category_id, quarter, budget) VALUES
    (23241, '2025-Q1', 48000.0),
    (23241, '2025-Q2', 51500.0),
    (25479, '2025-Q1', 17400.0),
    (25479, '2025-Q2', 18200.0),
    (27895, '2025-Q1', 9600.0),
    (27895, '2025-Q2', 10300.0);
  INSERT INTO vendors (category_id, name) VALUES
    (23241, 'Alder House Hotels'),
    (23241, 'Quayside Suites'),
    (25479, 'Fork and Field'),
    (27895, 'Meridian Car Hire');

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
    params: {employee_id: {type: integer}, body: {type: string, free: true}}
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
        args: {email: priya.raman@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 39509}
        pick: {where: {claim_date: "2025-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 23241}
        pick: {where: {grade: associate, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 15934, amount: 427.5}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 39509
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 84.3}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_employee, args: {email: priya.raman@example.com}}
      - tool: list_claims
        args: {employee_id: 39509}
        pick: {where: {claim_date: "2025-03-10", status: submitted}}
      - tool: list_policy_limits
        args: {category_id: 23241}
        pick: {where: {grade: associate, status: active}}
      - tool: approve_claim
        args: {claim_id: 15934, amount: 427.5}
        computed:
          amount: |-
            SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
      - tool: submit
        args: {answer: 84.3}
        computed:
          answer: |-
            SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2, step3
  - type: recovery
    note: Mistypes email at first.
    score: 0.99
    steps:
      - {tool: find_employee, args: {email: priya.raman@example.co}}
      - tool: find_employee
        args: {email: priya.raman@example.com}
        reasoning: Get the employee's id and grade.
      - tool: list_claims
        args: {employee_id: 39509}
        pick: {where: {claim_date: "2025-03-10", status: submitted}}
        reasoning: Take the claim of that date that is still submitted.
      - tool: list_policy_limits
        args: {category_id: 23241}
        pick: {where: {grade: associate, status: active}}
        reasoning: Take the active limit for the employee's grade.
      - tool: approve_claim
        args: {claim_id: 15934, amount: 427.5}
        reasoning: Approve the lower of the claimed amount and the cap.
      - tool: message_employee
        args:
          employee_id: 39509
          body: Your expense claim has been approved up to the policy limit.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 84.3}}
  - type: instructive
    note: Takes the row of list_claims with claim_date = '2025-03-10' and status = 'withdrawn'.
    score: 0
    steps:
      - {tool: find_employee, args: {email: priya.raman@example.com}}
      - tool: list_claims
        args: {employee_id: 39509}
        pick: {where: {claim_date: "2025-03-10", status: withdrawn}}
      - tool: list_policy_limits
        args: {category_id: 23241}
        pick: {where: {grade: associate, status: active}}
      - {tool: approve_claim, args: {claim_id: 15845, amount: 570}}
      - tool: message_employee
        args:
          employee_id: 39509
          body: Your expense claim has been approved up to the policy limit.
      - {tool: submit, args: {answer: 93.7}}

rubric:
  - id: approved
    check: state
    weight: 0.4
    sql: |-
      SELECT status, approved_amount FROM claims WHERE id = 15934
    expect: [[approved, 427.5]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT employee_id FROM messages
    expect: [[39509]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 84.3}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: approve an expense claim up to the policy limit for its category
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
