# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: approve-capped-expense-claim-416214
complexity: medium

provenance:
  scenario: approve an expense claim up to the policy limit for its category
  model: model-written
  prompt_version: fabd0571

name: approve-capped-expense-claim
title: Approve an expense claim up to the policy limit
domain: enterprise
tags: [expenses, approval, policy]

seed_sql: |-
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
  INSERT INTO employees VALUES (101, 'Priya Raman', 'priya.raman@example.com', 'associate'), (102, 'Priya Raman', 'p.raman@example.com', 'manager'), (103, 'Tomas Lindqvist', 'tomas.lindqvist@example.com', 'manager'), (104, 'Adaeze Okafor', 'adaeze.okafor@example.com', 'associate'), (105, 'Marco Bellini', 'marco.bellini@example.com', 'manager');
  INSERT INTO categories VALUES (201, 'Lodging', 'TRV-LDG'), (202, 'Meals', 'TRV-MLS'), (203, 'Car rental', 'TRV-CAR');
  INSERT INTO policy_limits VALUES (301, 201, 'associate', 'superseded', 131.2), (302, 201, 'associate', 'active', 142.5), (303, 201, 'manager', 'active', 187.25), (304, 201, 'manager', 'draft', 204.75), (305, 202, 'manager', 'superseded', 57.8), (306, 202, 'manager', 'active', 63.4), (307, 202, 'associate', 'active', 46.75), (308, 202, 'associate', 'draft', 52.3), (309, 203, 'manager', 'superseded', 78.1), (310, 203, 'associate', 'active', 54.6), (311, 203, 'manager', 'active', 71.85), (312, 203, 'associate', 'draft', 59.95);
  INSERT INTO claims VALUES (401, 101, 201, '2025-03-10', 4, 663.7, 'withdrawn', NULL), (402, 101, 201, '2025-03-10', 3, 511.8, 'submitted', NULL), (403, 101, 202, '2025-03-14', 2, 81.35, 'submitted', NULL), (404, 102, 203, '2025-02-17', 2, 126.9, 'approved', 126.9), (405, 102, 202, '2025-03-10', 4, 291.15, 'submitted', NULL), (406, 102, 201, '2025-03-21', 2, 338.6, 'submitted', NULL), (407, 103, 202, '2025-03-06', 3, 157.2, 'submitted', NULL), (408, 103, 203, '2025-03-18', 5, 428.9, 'submitted', NULL), (409, 103, 201, '2025-03-18', 4, 812.45, 'withdrawn', NULL), (410, 104, 203, '2025-03-24', 2, 139.8, 'rejected', NULL), (411, 104, 202, '2025-03-24', 3, 168.45, 'submitted', NULL), (412, 104, 201, '2025-03-28', 2, 259.3, 'submitted', NULL), (413, 105, 202, '2025-04-02', 3, 118.65, 'approved', 118.65), (414, 105, 201, '2025-04-02', 2, 497.35, 'submitted', NULL), (415, 105, 203, '2025-04-09', 4, 243.55, 'submitted', NULL);
  INSERT INTO cards VALUES (101, 'Northgate Bank', 2500, 0), (102, 'Northgate Bank', 6000, 0), (103, 'Harbor Credit', 5500, 0), (104, 'Harbor Credit', 2200, 0), (105, 'Northgate Bank', 6500, 0);
  INSERT INTO budgets VALUES (201, '2025-Q1', 48000), (201, '2025-Q2', 51500), (202, '2025-Q1', 17400), (202, '2025-Q2', 18200), (203, '2025-Q1', 9600), (203, '2025-Q2', 10300);
  INSERT INTO vendors VALUES (201, 'Alder House Hotels'), (201, 'Quayside Suites'), (202, 'Fork and Field'), (203, 'Meridian Car Hire');
  INSERT INTO contractors VALUES ('Hana Sato', 'hana.sato@example.org', 'Brightline Staffing'), ('Marco Bellini', 'm.bellini@example.org', 'Keystone Talent');
  INSERT INTO rooms VALUES ('Chicago', 'Lakeview', 14), ('Chicago', 'Prairie', 6), ('Denver', 'Summit', 9);
  INSERT INTO holidays VALUES ('2025-05-26', 'Memorial Day'), ('2025-07-04', 'Independence Day'), ('2025-09-01', 'Labor Day');
  INSERT INTO courses VALUES ('Negotiation basics', 'Ruth Adler'), ('Presenting to clients', 'Imran Qureshi');

tools:
  - name: find_employee
    description: Find an employee and their grade by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS employee_id, name, grade FROM employees WHERE email = :email
  - name: list_claims
    description: List an employee's expense claims, with their status and amount.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT id AS claim_id, category_id, claim_date, days, claimed_amount, status FROM claims WHERE employee_id = :employee_id ORDER BY id
  - name: list_policy_limits
    description: List the daily policy limits of an expense category, by grade.
    params:
      - {name: category_id, type: integer}
    sql: |-
      SELECT grade, status, daily_limit FROM policy_limits WHERE category_id = :category_id ORDER BY id
  - name: approve_claim
    description: Approve a submitted expense claim for a given total amount.
    params:
      - {name: claim_id, type: integer}
      - {name: amount, type: number, description: "In dollars, to two decimals."}
    sql: |-
      UPDATE claims SET status = 'approved', approved_amount = ROUND(:amount, 2) WHERE id = :claim_id AND status = 'submitted'
  - name: message_employee
    description: Send an employee a message from the finance team.
    params:
      - {name: employee_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages VALUES (:employee_id, :body)

distractors:
  - name: find_contractor
    description: Find a contractor and their agency by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, agency FROM contractors WHERE email = :email
  - name: list_cards
    description: List an employee's corporate cards, with their credit limit.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT issuer, credit_limit, frozen FROM cards WHERE employee_id = :employee_id ORDER BY issuer
  - name: list_category_budgets
    description: List the company budgets of an expense category, by quarter.
    params:
      - {name: category_id, type: integer}
    sql: |-
      SELECT quarter, budget FROM budgets WHERE category_id = :category_id ORDER BY quarter
  - name: list_preferred_vendors
    description: List the preferred vendors of an expense category, by name.
    params:
      - {name: category_id, type: integer}
    sql: |-
      SELECT name FROM vendors WHERE category_id = :category_id ORDER BY name
  - name: amend_claimed_amount
    description: Overwrite the amount that an employee entered on a claim.
    params:
      - {name: claim_id, type: integer}
      - {name: amount, type: number, description: "In dollars, to two decimals."}
    sql: |-
      UPDATE claims SET claimed_amount = ROUND(:amount, 2) WHERE id = :claim_id
  - name: freeze_cards
    description: Freeze all the corporate cards that an employee holds.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE cards SET frozen = 1 WHERE employee_id = :employee_id
  - name: retire_policy_limits
    description: Mark the active limits of an expense category as superseded.
    params:
      - {name: category_id, type: integer}
    sql: |-
      UPDATE policy_limits SET status = 'superseded' WHERE category_id = :category_id AND status = 'active'
  - name: list_meeting_rooms
    description: List the meeting rooms of each office, with their seats.
    sql: |-
      SELECT office, name, seats FROM rooms ORDER BY office, name
  - name: list_holidays
    description: List the company holidays on which the offices are closed.
    sql: |-
      SELECT day, name FROM holidays ORDER BY day
  - name: list_training_courses
    description: List the staff training courses, with who teaches them.
    sql: |-
      SELECT title, trainer FROM courses ORDER BY title

cases_sql: |-
  SELECT e.email, e.id AS employee_id, c.claim_date, c.id AS claim_id, ROUND(MIN(c.claimed_amount, p.daily_limit * c.days), 2) AS approved, ROUND(c.claimed_amount - MIN(c.claimed_amount, p.daily_limit * c.days), 2) AS uncovered FROM claims c JOIN employees e ON e.id = c.employee_id JOIN policy_limits p ON p.category_id = c.category_id AND p.grade = e.grade AND p.status = 'active' WHERE c.status = 'submitted' AND c.claimed_amount > p.daily_limit * c.days ORDER BY c.id

request: >-
  {email} has an expense claim dated {claim_date} that is still in submitted status. Please approve
  as much of it as policy allows: the cap is the active daily limit for its category and their
  grade, times the days on the claim. Leave the claimed amount as they entered it. Then tell me how
  much of the claim is not covered, just the amount, to the cent. A quick message to them would be
  nice, but isn't essential.

steps:
  - tool: find_employee
    args:
      - {name: email, source: slot, value: email}
    reasoning: Get the employee's id and grade.
  - tool: list_claims
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
    pick:
      where:
        - {name: claim_date, source: slot, value: claim_date}
        - {name: status, source: literal, value: submitted}
    reasoning: Take the claim of that date that is still submitted.
  - tool: list_policy_limits
    args:
      - {name: category_id, source: cell, value: step2.category_id}
    pick:
      where:
        - {name: grade, source: cell, value: step1.grade}
        - {name: status, source: literal, value: active}
    reasoning: Take the active limit for the employee's grade.
  - tool: approve_claim
    args:
      - {name: claim_id, source: cell, value: step2.claim_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND(MIN(step2.claimed_amount, step3.daily_limit * step2.days), 2) FROM step2,
          step3
    reasoning: Approve the lower of the claimed amount and the cap.
  - tool: message_employee
    args:
      - {name: employee_id, source: cell, value: step1.employee_id}
      - name: body
        source: literal
        value: Your expense claim has been approved up to the policy limit.
    optional: true
    reasoning: Let them know.

goals:
  - id: approved
    sql: |-
      SELECT status, approved_amount FROM claims WHERE id = :claim_id
    expect_sql: |-
      SELECT 'approved', :approved
  - id: told
    sql: |-
      SELECT employee_id FROM messages
    expect_sql: |-
      SELECT :employee_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(step2.claimed_amount - MIN(step2.claimed_amount, step3.daily_limit * step2.days),
    2) FROM step2, step3
  expect_sql: |-
    SELECT :uncovered

vary:
  people: [employees.name, contractors.name, courses.trainer]
  firms: [vendors.name]
  amounts:
    - policy_limits.daily_limit
    - claims.claimed_amount
    - claims.approved_amount
    - cards.credit_limit
    - budgets.budget
  dates: years
  shuffle:
    - employees
    - categories
    - policy_limits
    - claims
    - cards
    - budgets
    - vendors
    - contractors
    - rooms
    - holidays
    - courses
