# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: promoted-revenue-too-high-e6e218-s0-c2
family: promoted-revenue-too-high-e6e218
title: Promoted revenue exceeds the receipts
kind: incident
domain: retail
complexity: easy
tags: [revenue, marketing]

prompt: |-
  The promoted_revenue_by_store report has Leeds at 438.18 to date, but the manager there went through the receipts and gets 210.27. The daily figures matched on 2025-03-04 and were too high on 2025-03-11. The report should give each store's total revenue, rounded to two decimals, from sales of products that were on promotion on the day of the sale, in any channel, including a promotion's first and last day. It covers all dates and lists every store with such sales. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: store, promoted_revenue.

seed_sql: |
  CREATE TABLE sales (id INTEGER PRIMARY KEY, store TEXT NOT NULL, sku TEXT NOT NULL, sold_on TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE promotions (id INTEGER PRIMARY KEY, sku TEXT NOT NULL, campaign TEXT NOT NULL, channel TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE footfall (store TEXT NOT NULL, day TEXT NOT NULL, visitors INTEGER NOT NULL, PRIMARY KEY (store, day));
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, store TEXT NOT NULL, day TEXT NOT NULL, supplier TEXT NOT NULL, pallets INTEGER NOT NULL);
  CREATE TABLE shifts (id INTEGER PRIMARY KEY, store TEXT NOT NULL, day TEXT NOT NULL, role TEXT NOT NULL, hours REAL NOT NULL);
  INSERT INTO sales (id, store, sku, sold_on, amount) VALUES
    (101, 'Leeds', 'TOWEL-04', '2025-03-02', 27.54),
    (102, 'York', 'TOWEL-04', '2025-03-03', 21.68),
    (103, 'Leeds', 'KETTLE-17', '2025-03-04', 32.74),
    (104, 'Leeds', 'KETTLE-17', '2025-03-04', 32.74),
    (105, 'York', 'LAMP-22', '2025-03-04', 44.3),
    (106, 'Derby', 'TOWEL-04', '2025-03-04', 30.89),
    (107, 'Derby', 'RUG-09', '2025-03-04', 89.51),
    (108, 'Derby', 'LAMP-22', '2025-03-05', 109.35),
    (109, 'York', 'PAN-28', '2025-03-07', 37.62),
    (110, 'Leeds', 'LAMP-22', '2025-03-08', 64.75),
    (111, 'York', 'KETTLE-17', '2025-03-10', 36.77),
    (112, 'Leeds', 'KETTLE-17', '2025-03-11', 83.12),
    (113, 'Leeds', 'TOWEL-04', '2025-03-11', 19.26),
    (114, 'York', 'TOWEL-04', '2025-03-11', 33.25),
    (115, 'York', 'PAN-28', '2025-03-11', 25.02),
    (116, 'Derby', 'KETTLE-17', '2025-03-11', 36.77),
    (117, 'Leeds', 'RUG-09', '2025-03-11', 89.51),
    (118, 'Derby', 'PAN-28', '2025-03-12', 63.31),
    (119, 'Leeds', 'TOWEL-04', '2025-03-12', 42.41),
    (120, 'York', 'LAMP-22', '2025-03-12', 64.75);
  INSERT INTO promotions (id, sku, campaign, channel, starts_on, ends_on) VALUES
    (1, 'KETTLE-17', 'Spring Kitchen', 'shelf', '2025-03-01', '2025-03-14'),
    (2, 'TOWEL-04', 'Fresh Bathroom', 'shelf', '2025-03-03', '2025-03-12'),
    (3, 'LAMP-22', 'Winter Clearance', 'shelf', '2025-03-01', '2025-03-05'),
    (4, 'KETTLE-17', 'Members Week', 'app', '2025-03-10', '2025-03-16'),
    (5, 'TOWEL-04', 'Members Week', 'app', '2025-03-10', '2025-03-16'),
    (6, 'PAN-28', 'Members Week', 'app', '2025-03-10', '2025-03-16'),
    (7, 'KETTLE-17', 'Midweek Picks', 'leaflet', '2025-03-11', '2025-03-13');
  INSERT INTO footfall (store, day, visitors) VALUES
    ('Leeds', '2025-03-04', 412),
    ('York', '2025-03-04', 298),
    ('Derby', '2025-03-04', 335),
    ('Leeds', '2025-03-11', 431),
    ('York', '2025-03-11', 287),
    ('Derby', '2025-03-11', 349);
  INSERT INTO deliveries (id, store, day, supplier, pallets) VALUES
    (1, 'Leeds', '2025-03-04', 'Northway Homeware', 4),
    (2, 'York', '2025-03-06', 'Calder Textiles', 2),
    (3, 'Derby', '2025-03-11', 'Northway Homeware', 3),
    (4, 'Leeds', '2025-03-11', 'Calder Textiles', 2);
  INSERT INTO shifts (id, store, day, role, hours) VALUES
    (1, 'Leeds', '2025-03-04', 'cashier', 8.0),
    (2, 'York', '2025-03-04', 'supervisor', 7.5),
    (3, 'Derby', '2025-03-04', 'cashier', 6.0),
    (4, 'Leeds', '2025-03-11', 'cashier', 8.0),
    (5, 'York', '2025-03-11', 'stockroom', 5.0),
    (6, 'Derby', '2025-03-11', 'supervisor', 7.5);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('promoted_revenue_by_store', 'SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on GROUP BY s.store');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-03-03 09:20', 'stg_footfall', 'Renamed the door counter''s total to visitors.'),
    ('2025-03-05 15:05', 'dashboards', 'Moved the store filter to the top of the trading page.'),
    ('2025-03-06 11:40', 'stg_deliveries', 'Supplier names now come from the purchasing system.'),
    ('2025-03-07 14:15', 'stg_promotions', 'Added app and leaflet campaigns to the feed. Marketing can now book a product without waiting for its current offer to end.'),
    ('2025-03-09 18:30', 'stg_sales', 'Upgraded the till connector in all stores, including its formatting of amounts.'),
    ('2025-03-12 10:00', 'stg_shifts', 'Documented the list of staff roles.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-04 23:00', 'load_sales', 'success'),
    ('2025-03-06 22:00', 'load_deliveries', 'success'),
    ('2025-03-10 05:00', 'load_promotions', 'success'),
    ('2025-03-11 22:30', 'load_footfall', 'success'),
    ('2025-03-11 23:20', 'load_sales', 'success on retry after a connection timeout'),
    ('2025-03-12 23:00', 'load_sales', 'success'),
    ('2025-03-13 06:00', 'build_promoted_revenue_by_store', 'success');

tools:
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT s.sold_on AS day, s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on WHERE s.sold_on IN (:date_a, :date_b) GROUP BY s.sold_on, s.store ORDER BY s.sold_on, s.store
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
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
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: rank_stores_by_traffic
    description: Rank the stores by their average daily visitors.
    role: noise
    sql: |-
      SELECT store, ROUND(AVG(visitors), 1) AS average_visitors FROM footfall GROUP BY store ORDER BY average_visitors DESC, store
  - name: compare_footfall
    description: Compare each store's visitor counts on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT store, day, visitors FROM footfall WHERE day IN (:date_a, :date_b) ORDER BY store, day
  - {name: list_tables, builtin: true, role: required, cost: 0.5}

noise_ratio: 0.3
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-04", date_b: "2025-03-11"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: inspect_schema, args: {table: sales}, reasoning: Learn the columns of sales.}
      - tool: inspect_schema
        args: {table: promotions}
        reasoning: Learn the columns of promotions.
      - tool: run_sql
        args:
          query: >-
            SELECT s.id AS sale_id, s.sold_on AS sold_on, s.sku AS sku, COUNT(*) AS
            matching_promotions, COUNT(DISTINCT p.campaign) AS campaigns FROM sales s JOIN
            promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY
            s.id, s.sold_on, s.sku HAVING COUNT(*) > 1 ORDER BY s.id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: join_fanout
          location: promotions.sku
          sql: |-
            WITH promoted AS (SELECT DISTINCT s.id, s.store, s.amount FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on) SELECT store AS store, ROUND(SUM(amount), 2) AS promoted_revenue FROM promoted GROUP BY store
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-04", date_b: "2025-03-11"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM sales"}, reasoning: Look at rows.}
      - {tool: inspect_schema, args: {table: sales}, reasoning: Learn the columns of sales.}
      - tool: inspect_schema
        args: {table: promotions}
        reasoning: Learn the columns of promotions.
      - tool: run_sql
        args:
          query: >-
            SELECT s.id AS sale_id, s.sold_on AS sold_on, s.sku AS sku, COUNT(*) AS
            matching_promotions, COUNT(DISTINCT p.campaign) AS campaigns FROM sales s JOIN
            promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY
            s.id, s.sold_on, s.sku HAVING COUNT(*) > 1 ORDER BY s.id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: join_fanout
          location: promotions.sku
          sql: |-
            WITH promoted AS (SELECT DISTINCT s.id, s.store, s.amount FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on) SELECT store AS store, ROUND(SUM(amount), 2) AS promoted_revenue FROM promoted GROUP BY store
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-04", date_b: "2025-03-11"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: join_fanout
          location: promotions.sku
          sql: |-
            SELECT s.store AS store, ROUND(SUM(DISTINCT s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY s.store

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: join_fanout
    choices:
      - null_handling
      - stale_dimension
      - unit_mismatch
      - key_mismatch
      - join_fanout
      - sign_error
      - duplicate_load
      - timezone_shift
    locations:
      - promotions.sku
      - sales.sku
      - promotions.starts_on
      - promotions.ends_on
      - promotions.channel
      - promotions.campaign
      - sales.sold_on
    rests_on:
      - >-
        SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN
        promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on GROUP
        BY s.store
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s WHERE EXISTS (SELECT 1 FROM promotions p WHERE p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on) GROUP BY s.store
    broken: |-
      SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on GROUP BY s.store
    holdouts:
      - |
        INSERT INTO sales (id, store, sku, sold_on, amount) VALUES
          (201, 'Chester', 'RUG-09', '2025-03-17', 89.51),
          (202, 'Chester', 'RUG-09', '2025-03-18', 83.25),
          (203, 'Chester', 'RUG-09', '2025-03-22', 85.55),
          (204, 'Chester', 'RUG-09', '2025-03-22', 85.55),
          (205, 'Chester', 'LAMP-22', '2025-03-22', 64.75),
          (206, 'York', 'RUG-09', '2025-03-24', 83.25),
          (207, 'Leeds', 'RUG-09', '2025-03-25', 89.51);
        INSERT INTO promotions (id, sku, campaign, channel, starts_on, ends_on) VALUES
          (8, 'RUG-09', 'Living Room Event', 'shelf', '2025-03-18', '2025-03-24'),
          (9, 'RUG-09', 'Members Weekend', 'app', '2025-03-21', '2025-03-23');
      - |
        INSERT INTO sales (id, store, sku, sold_on, amount) VALUES
          (301, 'Derby', 'KETTLE-17', '2025-03-16', 25.89),
          (302, 'Derby', 'LAMP-22', '2025-03-20', 64.75),
          (303, 'Leeds', 'LAMP-22', '2025-03-26', 51.62),
          (304, 'York', 'LAMP-22', '2025-03-28', 35.76),
          (305, 'Derby', 'LAMP-22', '2025-03-30', 65.24),
          (306, 'York', 'PAN-28', '2025-03-28', 37.62);
        INSERT INTO promotions (id, sku, campaign, channel, starts_on, ends_on) VALUES
          (10, 'LAMP-22', 'Brighter Homes', 'leaflet', '2025-03-26', '2025-03-31'),
          (11, 'LAMP-22', 'Payday Picks', 'leaflet', '2025-03-28', '2025-03-30'),
          (12, 'LAMP-22', 'Members Payday', 'app', '2025-03-28', '2025-03-29');
    rests_on:
      - >-
        SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN
        promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on GROUP
        BY s.store
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: a promotions table multiplies revenue
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
