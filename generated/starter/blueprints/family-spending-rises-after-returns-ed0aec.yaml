# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: family-spending-rises-after-returns-ed0aec
complexity: medium

provenance:
  scenario: the family budget shows more spending after refunds from shops
  model: model-written
  prompt_version: d9ab5d73

name: family-spending-rises-after-returns
title: Family budget shows more spending after shop refunds
domain: household
tags: [budget, banking, refunds]

seed_sql: |-
  CREATE TABLE accounts (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, in_budget INTEGER NOT NULL);
  CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE shops (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, category_id INTEGER NOT NULL REFERENCES categories (id));
  CREATE TABLE transactions (id INTEGER PRIMARY KEY, bank_ref TEXT NOT NULL UNIQUE, account_id INTEGER NOT NULL REFERENCES accounts (id), shop_id INTEGER NOT NULL REFERENCES shops (id), booked_on TEXT NOT NULL, entry_type TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE savings_goals (id INTEGER PRIMARY KEY, name TEXT NOT NULL, target REAL NOT NULL, saved REAL NOT NULL, due_on TEXT NOT NULL);
  CREATE TABLE meter_readings (id INTEGER PRIMARY KEY, meter TEXT NOT NULL, read_on TEXT NOT NULL, reading REAL NOT NULL);
  CREATE TABLE chores (id INTEGER PRIMARY KEY, person TEXT NOT NULL, task TEXT NOT NULL, done_on TEXT NOT NULL, minutes INTEGER NOT NULL);
  INSERT INTO accounts VALUES (1, 'Joint current account', 1), (2, 'Family credit card', 1), (3, 'Priya personal account', 0);
  INSERT INTO categories VALUES (1, 'Groceries'), (2, 'Clothing'), (3, 'Home and garden'), (4, 'Transport');
  INSERT INTO shops VALUES (1, 'Greenway Market', 1), (2, 'Corner Bakery', 1), (3, 'Thread and Button', 2), (4, 'Stride Shoes', 2), (5, 'Oakley Hardware', 3), (6, 'City Buses', 4);
  INSERT INTO transactions VALUES (101, 'BK-40112', 1, 1, '2025-03-01', 'purchase', 86.4), (102, 'BK-40127', 2, 3, '2025-03-01', 'purchase', 124.5), (103, 'BK-40163', 1, 6, '2025-03-03', 'direct_debit', 21.5), (104, 'BK-40178', 2, 5, '2025-03-03', 'purchase', 73.2), (105, 'BK-40204', 3, 4, '2025-03-04', 'purchase', 68), (106, 'BK-40231', 2, 3, '2025-03-05', 'refund', -27.5), (107, 'BK-40246', 1, 2, '2025-03-05', 'purchase', 12.8), (108, 'BK-40259', 2, 1, '2025-03-05', 'purchase', 64.15), (109, 'BK-40288', 1, 1, '2025-03-07', 'refund', -6.3), (110, 'BK-40315', 2, 4, '2025-03-08', 'purchase', 139.9), (111, 'BK-40352', 1, 6, '2025-03-10', 'direct_debit', 21.5), (112, 'BK-40377', 2, 5, '2025-03-11', 'purchase', 112.75), (113, 'BK-40391', 2, 1, '2025-03-12', 'purchase', 91.05), (114, 'BK-40406', 2, 3, '2025-03-12', 'purchase', 45.6), (115, 'BK-40433', 1, 1, '2025-03-13', 'refund', -4.85), (116, 'BK-40458', 2, 4, '2025-03-14', 'refund', 54.95), (117, 'BK-40462', 2, 5, '2025-03-14', 'refund', 23.4), (118, 'BK-40479', 1, 2, '2025-03-14', 'purchase', 15.35), (119, 'BK-40503', 3, 4, '2025-03-15', 'refund', -19), (120, 'BK-40526', 2, 3, '2025-03-16', 'refund', 18.25), (121, 'BK-40541', 1, 1, '2025-03-16', 'purchase', 78.6), (122, 'BK-40557', 3, 2, '2025-03-16', 'purchase', 7.9);
  INSERT INTO savings_goals VALUES (1, 'Summer holiday', 2400, 1350, '2025-07-15'), (2, 'New boiler', 3000, 820, '2025-10-01'), (3, 'School trip', 380, 260, '2025-05-09');
  INSERT INTO meter_readings VALUES (1, 'electricity', '2025-03-05', 18422.5), (2, 'gas', '2025-03-05', 6310.2), (3, 'water', '2025-03-05', 742.1), (4, 'electricity', '2025-03-14', 18511.3), (5, 'gas', '2025-03-14', 6348.9), (6, 'water', '2025-03-14', 745.8);
  INSERT INTO chores VALUES (1, 'Priya', 'Laundry', '2025-03-05', 40), (2, 'Tom', 'Vacuuming', '2025-03-05', 30), (3, 'Maya', 'Washing up', '2025-03-09', 20), (4, 'Tom', 'Mowing the lawn', '2025-03-14', 45), (5, 'Maya', 'Taking out the bins', '2025-03-14', 10);

cause: sign_error
locations: [transactions.amount, transactions.entry_type]
report: family_spending_by_category

broken_sql: |-
  SELECT c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name

reference_sql: |-
  SELECT c.name AS category, ROUND(SUM(CASE WHEN t.entry_type = 'refund' THEN -ABS(t.amount) ELSE t.amount END), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name

alternative_sql: |-
  WITH per_shop AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE entry_type <> 'refund') AS paid, TOTAL(ABS(amount)) FILTER (WHERE entry_type = 'refund') AS returned FROM transactions WHERE account_id IN (SELECT id FROM accounts WHERE in_budget = 1) GROUP BY shop_id) SELECT c.name AS category, ROUND(SUM(p.paid) - SUM(p.returned), 2) AS net_spending FROM per_shop p JOIN shops s ON s.id = p.shop_id JOIN categories c ON c.id = s.category_id GROUP BY c.name ORDER BY c.name

near_misses:
  - |-
    SELECT c.name AS category, ROUND(SUM(CASE WHEN t.entry_type = 'refund' THEN -t.amount ELSE t.amount END), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name
  - |-
    SELECT c.name AS category, ROUND(SUM(CASE WHEN t.entry_type = 'refund' AND t.account_id = 2 AND t.booked_on >= '2025-03-10' THEN -t.amount ELSE t.amount END), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 GROUP BY c.name ORDER BY c.name

holdouts:
  - |-
    INSERT INTO categories VALUES (5, 'Pets');
    INSERT INTO shops VALUES (7, 'Paws Pantry', 5);
    INSERT INTO transactions VALUES (201, 'BK-40612', 2, 7, '2025-03-18', 'purchase', 38.5), (202, 'BK-40655', 2, 7, '2025-03-21', 'purchase', 38.5), (203, 'BK-40681', 2, 7, '2025-03-22', 'refund', 11.2), (204, 'BK-40694', 3, 7, '2025-03-22', 'purchase', 16.45), (205, 'BK-40707', 1, 1, '2025-03-22', 'refund', -8.15);
  - |-
    INSERT INTO transactions VALUES (211, 'BK-40812', 1, 6, '2025-03-24', 'direct_debit', 21.5), (212, 'BK-40836', 1, 5, '2025-03-25', 'purchase', 96.3), (213, 'BK-40871', 1, 5, '2025-03-27', 'refund', 31.8), (214, 'BK-40889', 1, 1, '2025-03-28', 'refund', 9.65), (215, 'BK-40904', 2, 3, '2025-03-28', 'refund', 14.7);
  - |-
    INSERT INTO accounts VALUES (4, 'Household debit card', 1), (5, 'Tom personal account', 0);
    INSERT INTO shops VALUES (8, 'Little Acorns Kidswear', 2);
    INSERT INTO transactions VALUES (221, 'BK-41022', 4, 8, '2025-04-01', 'purchase', 118.4), (222, 'BK-41057', 4, 8, '2025-04-03', 'refund', 22.9), (223, 'BK-41083', 4, 8, '2025-04-05', 'refund', 22.9), (224, 'BK-41096', 5, 5, '2025-04-05', 'purchase', 59.25), (225, 'BK-41118', 5, 5, '2025-04-07', 'refund', 13.6);

vary_columns: [transactions.amount]

change_log:
  - at: "2025-03-02 10:15"
    source: savings_goals
    message: Moved the due date of the school trip to May.
  - {at: "2025-03-06 20:40", source: stg_shops, message: Tidied the spelling of two shop names.}
  - at: "2025-03-10 19:25"
    source: stg_transactions
    message: >-
      The family credit card now comes in through the bank's new statement feed, which lists each
      amount as it is printed on the till slip, with the entry type beside it. Earlier rows stay as
      they are. The other accounts will follow as the bank moves them over.
    bearing: clue
  - at: "2025-03-11 21:05"
    source: dashboards
    message: Made the labels of the category chart larger on phones.
  - at: "2025-03-13 20:10"
    source: load_transactions
    message: >-
      The import now starts again from the top of the day's statement if the bank connection drops.
    bearing: lead
  - {at: "2025-03-15 09:30", source: chores, message: Added an index on the date a chore was done.}

scheduler_runs:
  - {at: "2025-03-05 23:00", source: load_transactions, message: success}
  - {at: "2025-03-09 22:00", source: load_chores, message: success}
  - {at: "2025-03-10 23:00", source: load_transactions, message: success}
  - {at: "2025-03-14 22:30", source: load_meter_readings, message: success}
  - at: "2025-03-14 23:00"
    source: load_transactions
    message: >-
      Connection dropped partway through the credit card statement. Ran the whole statement again
      and finished on the second attempt.
    bearing: lead
  - {at: "2025-03-16 23:00", source: load_transactions, message: success}
  - {at: "2025-03-17 06:00", source: family_spending_by_category, message: success}

diff_sql: |-
  SELECT t.booked_on AS day, c.name AS category, ROUND(SUM(t.amount), 2) AS net_spending FROM transactions t JOIN accounts a ON a.id = t.account_id JOIN shops s ON s.id = t.shop_id JOIN categories c ON c.id = s.category_id WHERE a.in_budget = 1 AND t.booked_on IN (:date_a, :date_b) GROUP BY t.booked_on, c.name ORDER BY t.booked_on, c.name

probe_sql: |-
  SELECT a.name AS account, t.entry_type AS entry_type, t.booked_on AS booked_on, COUNT(*) AS entries, MIN(t.amount) AS lowest, MAX(t.amount) AS highest FROM transactions t JOIN accounts a ON a.id = t.account_id WHERE t.entry_type = 'refund' GROUP BY a.name, t.entry_type, t.booked_on ORDER BY a.name, t.booked_on

distractors:
  - name: list_savings_goals
    description: List the family's savings goals with their targets, progress and due dates.
    sql: |-
      SELECT name, target, saved, due_on FROM savings_goals ORDER BY due_on, id
  - name: get_savings_shortfall
    description: Show how much is still to be saved for each goal.
    sql: |-
      SELECT name, ROUND(target - saved, 2) AS remaining FROM savings_goals ORDER BY name
  - name: compare_meter_readings
    description: Compare the household's utility meter readings on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT meter, read_on, reading FROM meter_readings WHERE read_on IN (:date_a, :date_b) ORDER BY meter, read_on
  - name: get_meter_history
    description: Show all readings of one utility meter, oldest first.
    params:
      - {name: meter, type: string, enum: [electricity, gas, water]}
    sql: |-
      SELECT read_on, reading FROM meter_readings WHERE meter = :meter ORDER BY read_on
  - name: compare_household_activity
    description: Compare the number of chores and the time spent on them on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT done_on, COUNT(*) AS chores_done, SUM(minutes) AS minutes FROM chores WHERE done_on IN (:date_a, :date_b) GROUP BY done_on ORDER BY done_on
  - name: list_member_chores
    description: List the chores done by one family member, newest first.
    params:
      - {name: person, type: string, enum: [Priya, Tom, Maya]}
    sql: |-
      SELECT done_on, task, minutes FROM chores WHERE person = :person ORDER BY done_on DESC, id

figures_sql: |-
  SELECT '2025-03-05' AS date_a, '2025-03-14' AS date_b, b.category AS category, b.net_spending AS shown, f.net_spending AS expected FROM broken b JOIN fixed f ON f.category = b.category ORDER BY b.net_spending - f.net_spending DESC, b.category LIMIT 1

request: >-
  We took a few things back to the shops, yet our budget says we have spent more. The
  family_spending_by_category report has {category} at {shown}, but our receipts come to {expected}.
  The figures for {date_a} were fine, and those for {date_b} are not. The report should give what we
  have spent to date in each shop category, net of refunds, counting only the accounts marked as
  part of the budget. It should list every category that has transactions on those accounts, rounded
  to two decimals. Can you find out what went wrong?
