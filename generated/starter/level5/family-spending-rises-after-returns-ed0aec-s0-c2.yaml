# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: family-spending-rises-after-returns-ed0aec-s0-c2
family: family-spending-rises-after-returns-ed0aec
title: Family budget shows more spending after shop refunds
kind: incident
domain: household
complexity: medium
tags: [budget, banking, refunds]

prompt: |-
  We took a few things back to the shops, yet our budget says we have spent more. The family_spending_by_category report has Clothing at 365.48, but our receipts come to 248.5. The figures for 2025-03-05 were fine, and those for 2025-03-14 are not. The report should give what we have spent to date in each shop category, net of refunds, counting only the accounts marked as part of the budget. It should list every category that has transactions on those accounts, rounded to two decimals. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: category, net_spending.

seed_sql: |
  CREATE TABLE accounts (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, in_budget INTEGER NOT NULL);
  CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE shops (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, category_id INTEGER NOT NULL REFERENCES categories (id));
  CREATE TABLE transactions (id INTEGER PRIMARY KEY, bank_ref TEXT NOT NULL UNIQUE, account_id INTEGER NOT NULL REFERENCES accounts (id), shop_id INTEGER NOT NULL REFERENCES shops (id), booked_on TEXT NOT NULL, entry_type TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE savings_goals (id INTEGER PRIMARY KEY, name TEXT NOT NULL, target REAL NOT NULL, saved REAL NOT NULL, due_on TEXT NOT NULL);
  CREATE TABLE meter_readings (id INTEGER PRIMARY KEY, meter TEXT NOT NULL, read_on TEXT NOT NULL, reading REAL NOT NULL);
  CREATE TABLE chores (id INTEGER PRIMARY KEY, person TEXT NOT NULL, task TEXT NOT NULL, done_on TEXT NOT NULL, minutes INTEGER NOT NULL);
  INSERT INTO accounts (id, name, in_budget) VALUES
    (1, 'Joint current account', 1),
    (2, 'Family credit card', 1),
    (3, 'Priya personal account', 0);
  INSERT INTO categories (id, name) VALUES
    (1, 'Groceries'),
    (2, 'Clothing'),
    (3, 'Home and garden'),
    (4, 'Transport');
  INSERT INTO savings_goals (id, name, target, saved, due_on) VALUES
    (1, 'Summer holiday', 2400.0, 1350.0, '2025-07-15'),
    (2, 'New boiler', 3000.0, 820.0, '2025-10-01'),
    (3, 'School trip', 380.0, 260.0, '2025-05-09');
  INSERT INTO meter_readings (id, meter, read_on, reading) VALUES
    (1, 'electricity', '2025-03-05', 18422.5),
    (2, 'gas', '2025-03-05', 6310.2),
    (3, 'water', '2025-03-05', 742.1),
    (4, 'electricity', '2025-03-14', 18511.3),
    (5, 'gas', '2025-03-14', 6348.9),
    (6, 'water', '2025-03-14', 745.8);
  INSERT INTO chores (id, person, task, done_on, minutes) VALUES
    (1, 'Priya', 'Laundry', '2025-03-05', 40),
    (2, 'Tom', 'Vacuuming', '2025-03-05', 30),
    (3, 'Maya', 'Washing up', '2025-03-09', 20),
    (4, 'Tom', 'Mowing the lawn', '2025-03-14', 45),
    (5, 'Maya', 'Taking out the bins', '2025-03-14', 10);
  INSERT INTO shops (id, name, category_id) VALUES
    (1, 'Greenway Market', 1),
    (2, 'Corner Bakery', 1),
    (3, 'Thread and Button', 2),
    (4, 'Stride Shoes', 2),
    (5, 'Oakley Hardware', 3),
    (6, 'City Buses', 4);
  INSERT INTO transactions (id, bank_ref, account_id, shop_id, booked_on, entry_type, amount) VALUES
    (101, 'BK-40112', 1, 1, '2025-03-01', 'purchase', 98.71),
    (102, 'BK-40127', 2, 3, '2025-03-01', 'purchase', 149.11),
    (103, 'BK-40163', 1, 6, '2025-03-03', 'direct_debit', 21.43),
    (104, 'BK-40178', 2, 5, '2025-03-03', 'purchase', 57.02),
    (105, 'BK-40204', 3, 4, '2025-03-04', 'purchase', 78.73),
    (106, 'BK-40231', 2, 3, '2025-03-05', 'refund', -33.01),
    (107, 'BK-40246', 1, 2, '2025-03-05', 'purchase', 14.52),
    (108, 'BK-40259', 2, 1, '2025-03-05', 'purchase', 58.43),
    (109, 'BK-40288', 1, 1, '2025-03-07', 'refund', -6.67),
    (110, 'BK-40315', 2, 4, '2025-03-08', 'purchase', 150.52),
    (111, 'BK-40352', 1, 6, '2025-03-10', 'direct_debit', 21.43),
    (112, 'BK-40377', 2, 5, '2025-03-11', 'purchase', 121.54),
    (113, 'BK-40391', 2, 1, '2025-03-12', 'purchase', 80.12),
    (114, 'BK-40406', 2, 3, '2025-03-12', 'purchase', 40.37),
    (115, 'BK-40433', 1, 1, '2025-03-13', 'refund', -5.53),
    (116, 'BK-40458', 2, 4, '2025-03-14', 'refund', 44.22),
    (117, 'BK-40462', 2, 5, '2025-03-14', 'refund', 28.77),
    (118, 'BK-40479', 1, 2, '2025-03-14', 'purchase', 16.07),
    (119, 'BK-40503', 3, 4, '2025-03-15', 'refund', -20.05),
    (120, 'BK-40526', 2, 3, '2025-03-16', 'refund', 14.27),
    (121, 'BK-40541', 1, 1, '2025-03-16', 'purchase', 71.15),
    (122, 'BK-40557', 3, 2, '2025-03-16', 'purchase', 8.81);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('family_spending_by_category', 'SELECT c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-03-02 10:15', 'savings_goals', 'Moved the due date of the school trip to May.'),
    ('2025-03-06 20:40', 'stg_shops', 'Tidied the spelling of two shop names.'),
    ('2025-03-10 19:25', 'stg_transactions', 'The family credit card now comes in through the bank''s new statement feed, which lists each amount as it is printed on the till slip, with the entry type beside it. Earlier rows stay as they are. The other accounts will follow as the bank moves them over.'),
    ('2025-03-11 21:05', 'dashboards', 'Made the labels of the category chart larger on phones.'),
    ('2025-03-13 20:10', 'load_transactions', 'The import now starts again from the top of the day''s statement if the bank connection drops.'),
    ('2025-03-15 09:30', 'chores', 'Added an index on the date a chore was done.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-05 23:00', 'load_transactions', 'success'),
    ('2025-03-09 22:00', 'load_chores', 'success'),
    ('2025-03-10 23:00', 'load_transactions', 'success'),
    ('2025-03-14 22:30', 'load_meter_readings', 'success'),
    ('2025-03-14 23:00', 'load_transactions', 'Connection dropped partway through the credit card statement. Ran the whole statement again and finished on the second attempt.'),
    ('2025-03-16 23:00', 'load_transactions', 'success'),
    ('2025-03-17 06:00', 'family_spending_by_category', 'success');

tools:
  - name: compare_meter_readings
    description: Compare the household's utility meter readings on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT meter, read_on, reading FROM meter_readings WHERE read_on IN (:date_a, :date_b) ORDER BY meter, read_on
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT t.booked_on AS day, c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 AND t.booked_on IN (:date_a, :date_b) GROUP BY t.booked_on, c.name ORDER BY t.booked_on, c.name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: get_savings_shortfall
    description: Show how much is still to be saved for each goal.
    role: noise
    sql: |-
      SELECT name, ROUND(target - saved, 2) AS remaining FROM savings_goals ORDER BY name
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: list_member_chores
    description: List the chores done by one family member, newest first.
    role: noise
    params: {person: {type: string, enum: [Priya, Tom, Maya]}}
    sql: |-
      SELECT done_on, task, minutes FROM chores WHERE person = :person ORDER BY done_on DESC, id
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}

noise_ratio: 0.4
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-05", date_b: "2025-03-14"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: transactions}
        reasoning: Learn the columns of transactions.
      - {tool: inspect_schema, args: {table: accounts}, reasoning: Learn the columns of accounts.}
      - {tool: inspect_schema, args: {table: shops}, reasoning: Learn the columns of shops.}
      - tool: inspect_schema
        args: {table: categories}
        reasoning: Learn the columns of categories.
      - tool: run_sql
        args:
          query: >-
            SELECT a.name AS account, t.entry_type AS entry_type, t.booked_on AS booked_on, COUNT(*)
            AS entries, MIN(t.amount) AS lowest, MAX(t.amount) AS highest FROM transactions t JOIN
            accounts a ON a.id = t.account_id WHERE t.entry_type = 'refund' GROUP BY a.name,
            t.entry_type, t.booked_on ORDER BY a.name, t.booked_on
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: sign_error
          location: transactions.amount
          sql: |-
            WITH per_shop AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE entry_type <> 'refund') AS paid, TOTAL(ABS(amount)) FILTER (WHERE entry_type = 'refund') AS returned FROM transactions WHERE account_id IN (SELECT id FROM accounts WHERE in_budget = 1) GROUP BY shop_id) SELECT c.name AS category, ROUND(SUM(p.paid) - SUM(p.returned), 2) AS net_spending FROM per_shop p JOIN shops s ON s.id = p.shop_id JOIN categories c ON c.id = s.category_id GROUP BY c.name ORDER BY c.name
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-05", date_b: "2025-03-14"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM transactions"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: transactions}
        reasoning: Learn the columns of transactions.
      - {tool: inspect_schema, args: {table: accounts}, reasoning: Learn the columns of accounts.}
      - {tool: inspect_schema, args: {table: shops}, reasoning: Learn the columns of shops.}
      - tool: inspect_schema
        args: {table: categories}
        reasoning: Learn the columns of categories.
      - tool: run_sql
        args:
          query: >-
            SELECT a.name AS account, t.entry_type AS entry_type, t.booked_on AS booked_on, COUNT(*)
            AS entries, MIN(t.amount) AS lowest, MAX(t.amount) AS highest FROM transactions t JOIN
            accounts a ON a.id = t.account_id WHERE t.entry_type = 'refund' GROUP BY a.name,
            t.entry_type, t.booked_on ORDER BY a.name, t.booked_on
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: sign_error
          location: transactions.amount
          sql: |-
            WITH per_shop AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE entry_type <> 'refund') AS paid, TOTAL(ABS(amount)) FILTER (WHERE entry_type = 'refund') AS returned FROM transactions WHERE account_id IN (SELECT id FROM accounts WHERE in_budget = 1) GROUP BY shop_id) SELECT c.name AS category, ROUND(SUM(p.paid) - SUM(p.returned), 2) AS net_spending FROM per_shop p JOIN shops s ON s.id = p.shop_id JOIN categories c ON c.id = s.category_id GROUP BY c.name ORDER BY c.name
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-05", date_b: "2025-03-14"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: sign_error
          location: transactions.amount
          sql: |-
            SELECT c.name AS category, ROUND(SUM(CASE WHEN t.entry_type = 'refund' THEN -t.amount ELSE t.amount END), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: sign_error
    choices:
      - unit_mismatch
      - stale_dimension
      - timezone_shift
      - soft_delete
      - duplicate_load
      - null_handling
      - key_mismatch
      - sign_error
    locations: [transactions.amount, transactions.entry_type]
    rests_on:
      - >-
        SELECT c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN
        accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id
        = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT c.name AS category, ROUND(SUM(CASE WHEN t.entry_type = 'refund' THEN -ABS(t.amount) ELSE t.amount END), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name
    broken: |-
      SELECT c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name
    holdouts:
      - |
        INSERT INTO categories (id, name) VALUES
          (5, 'Pets');
        INSERT INTO shops (id, name, category_id) VALUES
          (7, 'Paws Pantry', 5);
        INSERT INTO transactions (id, bank_ref, account_id, shop_id, booked_on, entry_type, amount) VALUES
          (201, 'BK-40612', 2, 7, '2025-03-18', 'purchase', 45.05),
          (202, 'BK-40655', 2, 7, '2025-03-21', 'purchase', 45.05),
          (203, 'BK-40681', 2, 7, '2025-03-22', 'refund', 14.49),
          (204, 'BK-40694', 3, 7, '2025-03-22', 'purchase', 13.74),
          (205, 'BK-40707', 1, 1, '2025-03-22', 'refund', -10.45);
      - |
        INSERT INTO transactions (id, bank_ref, account_id, shop_id, booked_on, entry_type, amount) VALUES
          (211, 'BK-40812', 1, 6, '2025-03-24', 'direct_debit', 21.43),
          (212, 'BK-40836', 1, 5, '2025-03-25', 'purchase', 86.71),
          (213, 'BK-40871', 1, 5, '2025-03-27', 'refund', 39.67),
          (214, 'BK-40889', 1, 1, '2025-03-28', 'refund', 8.1),
          (215, 'BK-40904', 2, 3, '2025-03-28', 'refund', 12.37);
      - |
        INSERT INTO accounts (id, name, in_budget) VALUES
          (4, 'Household debit card', 1),
          (5, 'Tom personal account', 0);
        INSERT INTO shops (id, name, category_id) VALUES
          (8, 'Little Acorns Kidswear', 2);
        INSERT INTO transactions (id, bank_ref, account_id, shop_id, booked_on, entry_type, amount) VALUES
          (221, 'BK-41022', 4, 8, '2025-04-01', 'purchase', 143.23),
          (222, 'BK-41057', 4, 8, '2025-04-03', 'refund', 17.33),
          (223, 'BK-41083', 4, 8, '2025-04-05', 'refund', 17.33),
          (224, 'BK-41096', 5, 5, '2025-04-05', 'purchase', 52.83),
          (225, 'BK-41118', 5, 5, '2025-04-07', 'refund', 15.69);
    rests_on:
      - >-
        SELECT c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN
        accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id
        = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: the family budget shows more spending after refunds from shops
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
