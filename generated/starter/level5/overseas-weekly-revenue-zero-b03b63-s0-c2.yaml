# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: overseas-weekly-revenue-zero-b03b63-s0-c2
family: overseas-weekly-revenue-zero-b03b63
title: Weekly revenue is zero for non-USD sales
kind: incident
domain: enterprise
complexity: medium
tags: [finance, revenue, currency]

prompt: |-
  The weekly_revenue_usd report shows 0 for Corvane Ltd in the week starting 2025-03-10, but the controller's ledger has 20606.22 USD. Our other non-USD sales seem to have vanished too, while the US figures look normal. Sales dated 2025-03-04 came through fine, and those dated 2025-03-11 did not. The report should have one row for each fiscal week and subsidiary with posted invoices, giving the total of those invoices in US dollars. Each invoice belongs to the week of its invoice date and is converted at that week's rate for its currency, and only the total is rounded to cents. Drafts do not count. Can you find out what went wrong before the quarter closes?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: week_start, subsidiary, revenue_usd.

seed_sql: |
  CREATE TABLE subsidiaries (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, country TEXT NOT NULL);
  CREATE TABLE fiscal_weeks (week_start TEXT PRIMARY KEY, week_end TEXT NOT NULL);
  CREATE TABLE fx_rates (week_start TEXT NOT NULL REFERENCES fiscal_weeks (week_start), currency_code TEXT NOT NULL, usd_per_unit REAL NOT NULL, PRIMARY KEY (week_start, currency_code));
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, subsidiary_id INTEGER NOT NULL REFERENCES subsidiaries (id), invoice_date TEXT NOT NULL, customer TEXT NOT NULL, currency_code TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE support_tickets (id INTEGER PRIMARY KEY, opened_on TEXT NOT NULL, queue TEXT NOT NULL, subject TEXT NOT NULL);
  CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, ordered_on TEXT NOT NULL, vendor TEXT NOT NULL, total_usd REAL NOT NULL);
  CREATE TABLE sales_teams (id INTEGER PRIMARY KEY, subsidiary_id INTEGER NOT NULL REFERENCES subsidiaries (id), team TEXT NOT NULL, headcount INTEGER NOT NULL);
  INSERT INTO subsidiaries (id, name, country) VALUES
    (1, 'Corvane Inc', 'United States'),
    (2, 'Corvane GmbH', 'Germany'),
    (3, 'Corvane Ltd', 'United Kingdom');
  INSERT INTO fiscal_weeks (week_start, week_end) VALUES
    ('2025-02-24', '2025-03-02'),
    ('2025-03-03', '2025-03-09'),
    ('2025-03-10', '2025-03-16'),
    ('2025-03-17', '2025-03-23');
  INSERT INTO support_tickets (id, opened_on, queue, subject) VALUES
    (1, '2025-03-04', 'identity', 'Single sign-on prompts twice'),
    (2, '2025-03-07', 'crm', 'Transfer accounts to a new owner'),
    (3, '2025-03-11', 'hardware', 'Replace meeting room display'),
    (4, '2025-03-11', 'crm', 'Quote template lacks the logo'),
    (5, '2025-03-19', 'identity', 'Access for a new analyst');
  INSERT INTO purchase_orders (id, ordered_on, vendor, total_usd) VALUES
    (501, '2025-02-27', 'Norcott Office Supply', 1240.6),
    (502, '2025-03-04', 'Stratus Hosting', 8915.2),
    (503, '2025-03-11', 'Bellamy Events', 4370.75),
    (504, '2025-03-18', 'Norcott Office Supply', 685.4);
  INSERT INTO invoices (id, subsidiary_id, invoice_date, customer, currency_code, amount, status) VALUES
    (1001, 1, '2025-02-25', 'Halden Freight', 'USD', 19802.09, 'posted'),
    (1002, 2, '2025-02-26', 'Brenner Maschinenbau', 'EUR', 12937.69, 'posted'),
    (1003, 3, '2025-02-27', 'Ashcombe Insurance', 'GBP', 7608.5, 'posted'),
    (1004, 1, '2025-03-04', 'Pinecrest Health', 'USD', 24012.62, 'posted'),
    (1005, 2, '2025-03-04', 'Lindqvist Pharma', 'EUR', 13166.52, 'posted'),
    (1006, 3, '2025-03-04', 'Marlow Retail', 'GBP', 5778.04, 'posted'),
    (1007, 1, '2025-03-06', 'Redfield Energy', 'USD', 4174.54, 'draft'),
    (1008, 2, '2025-03-09', 'Vautrin Logistique', 'EUR', 6365.47, 'posted'),
    (1009, 2, '2025-03-10', 'Okker Telecom', 'eur', 6066.85, 'posted'),
    (1010, 1, '2025-03-11', 'Redfield Energy', 'USD', 15314.18, 'posted'),
    (1011, 2, '2025-03-11', 'Auerbach Medien', 'eur', 6066.85, 'posted'),
    (1012, 3, '2025-03-11', 'Thornby Water', 'gbp', 13470.2, 'posted'),
    (1013, 2, '2025-03-13', 'Brenner Maschinenbau', 'eur', 3613.48, 'draft'),
    (1014, 1, '2025-03-14', 'Halden Freight', 'USD', 6494.78, 'posted'),
    (1015, 3, '2025-03-16', 'Kilbride Foods', 'eur', 3006.32, 'posted'),
    (1016, 1, '2025-03-17', 'Summit Aerospace', 'USD', 20513.28, 'posted'),
    (1017, 2, '2025-03-18', 'Lindqvist Pharma', 'eur', 11239.02, 'posted'),
    (1018, 3, '2025-03-18', 'Ashcombe Insurance', 'gbp', 11156.5, 'posted'),
    (1019, 3, '2025-03-20', 'Marlow Retail', 'gbp', 3538.95, 'posted'),
    (1020, 2, '2025-03-21', 'Vautrin Logistique', 'eur', 4420.05, 'posted');
  INSERT INTO sales_teams (id, subsidiary_id, team, headcount) VALUES
    (1, 1, 'Strategic Accounts', 14),
    (2, 1, 'Mid-Market', 22),
    (3, 2, 'Continental Europe', 11),
    (4, 3, 'UK and Ireland', 9);
  INSERT INTO fx_rates (week_start, currency_code, usd_per_unit) VALUES
    ('2025-02-24', 'USD', 1.0),
    ('2025-02-24', 'EUR', 1.0467),
    ('2025-02-24', 'GBP', 1.2631),
    ('2025-02-24', 'CHF', 1.1139),
    ('2025-03-03', 'USD', 1.0),
    ('2025-03-03', 'EUR', 1.0483),
    ('2025-03-03', 'GBP', 1.2697),
    ('2025-03-03', 'CHF', 1.1147),
    ('2025-03-10', 'USD', 1.0),
    ('2025-03-10', 'EUR', 1.0837),
    ('2025-03-10', 'GBP', 1.2879),
    ('2025-03-10', 'CHF', 1.1353),
    ('2025-03-17', 'USD', 1.0),
    ('2025-03-17', 'EUR', 1.0919),
    ('2025-03-17', 'GBP', 1.2987),
    ('2025-03-17', 'CHF', 1.1341);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('weekly_revenue_usd', 'SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = ''posted'' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-02-26 10:15', 'stg_support_tickets', 'Merged the laptop and meeting room queues into hardware.'),
    ('2025-03-03 13:40', 'dim_sales_teams', 'Refreshed team names after the territory review.'),
    ('2025-03-07 16:20', 'stg_fx_rates', 'Switched to the new treasury rate provider, starting with next week''s load. Currencies that the provider has not yet published are skipped instead of failing the job.'),
    ('2025-03-10 07:30', 'stg_invoices', 'Subsidiaries outside the US now bill through the new gateway. Its export already uses ISO codes, so we store the fields as they arrive.'),
    ('2025-03-12 11:05', 'dashboards', 'Moved the subsidiary filter to the top of the finance page.'),
    ('2025-03-18 09:50', 'stg_purchase_orders', 'Added column descriptions for the data catalogue.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-03 05:00', 'load_fx_rates', 'success'),
    ('2025-03-04 23:00', 'load_invoices', 'success'),
    ('2025-03-10 05:00', 'load_fx_rates', 'finished with warnings: provider timed out on non-USD pairs, request retried'),
    ('2025-03-11 23:00', 'load_invoices', 'success'),
    ('2025-03-17 05:00', 'load_fx_rates', 'success'),
    ('2025-03-21 23:00', 'load_invoices', 'success'),
    ('2025-03-23 23:45', 'build_weekly_revenue_usd', 'success');

tools:
  - name: list_support_tickets
    description: List the support tickets, newest first.
    role: noise
    sql: |-
      SELECT id, opened_on, queue, subject FROM support_tickets ORDER BY opened_on DESC, id DESC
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
  - name: compare_purchase_spend
    description: Total the purchase orders placed on two days, in US dollars.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT ordered_on, ROUND(SUM(total_usd), 2) AS spend_usd FROM purchase_orders WHERE ordered_on IN (:date_a, :date_b) GROUP BY ordered_on ORDER BY ordered_on
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: spend_by_vendor
    description: Show the number and value of purchase orders for each vendor.
    role: noise
    sql: |-
      SELECT vendor, COUNT(*) AS orders, ROUND(SUM(total_usd), 2) AS spend_usd FROM purchase_orders GROUP BY vendor ORDER BY vendor
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT i.invoice_date AS day, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = 'posted' AND i.invoice_date IN (:date_a, :date_b) GROUP BY i.invoice_date, s.name ORDER BY i.invoice_date, s.name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}

noise_ratio: 0.4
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
      - {tool: inspect_schema, args: {table: fx_rates}, reasoning: Learn the columns of fx_rates.}
      - {tool: inspect_schema, args: {table: invoices}, reasoning: Learn the columns of invoices.}
      - tool: inspect_schema
        args: {table: fiscal_weeks}
        reasoning: Learn the columns of fiscal_weeks.
      - tool: inspect_schema
        args: {table: subsidiaries}
        reasoning: Learn the columns of subsidiaries.
      - tool: run_sql
        args:
          query: >-
            SELECT w.week_start AS week_start, i.currency_code AS invoice_code, r.currency_code AS
            rate_code, COUNT(*) AS invoice_count, SUM(r.currency_code = i.currency_code) AS
            exact_matches FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start
            AND w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code =
            UPPER(i.currency_code) GROUP BY w.week_start, i.currency_code, r.currency_code ORDER BY
            w.week_start, i.currency_code
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: key_mismatch
          location: invoices.currency_code
          sql: |-
            WITH converted AS (SELECT w.week_start, i.subsidiary_id, i.amount * (SELECT r.usd_per_unit FROM fx_rates r WHERE r.week_start = w.week_start AND LOWER(r.currency_code) = LOWER(i.currency_code)) AS usd FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start AND w.week_end WHERE i.status = 'posted') SELECT c.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(c.usd), 2) AS revenue_usd FROM converted c JOIN subsidiaries s ON s.id = c.subsidiary_id GROUP BY c.week_start, s.name ORDER BY c.week_start, s.name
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
      - {tool: run_sql, args: {query: "SELECT * FROM fx_rates"}, reasoning: Look at rows.}
      - {tool: inspect_schema, args: {table: fx_rates}, reasoning: Learn the columns of fx_rates.}
      - {tool: inspect_schema, args: {table: invoices}, reasoning: Learn the columns of invoices.}
      - tool: inspect_schema
        args: {table: fiscal_weeks}
        reasoning: Learn the columns of fiscal_weeks.
      - tool: inspect_schema
        args: {table: subsidiaries}
        reasoning: Learn the columns of subsidiaries.
      - tool: run_sql
        args:
          query: >-
            SELECT w.week_start AS week_start, i.currency_code AS invoice_code, r.currency_code AS
            rate_code, COUNT(*) AS invoice_count, SUM(r.currency_code = i.currency_code) AS
            exact_matches FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start
            AND w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code =
            UPPER(i.currency_code) GROUP BY w.week_start, i.currency_code, r.currency_code ORDER BY
            w.week_start, i.currency_code
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: key_mismatch
          location: invoices.currency_code
          sql: |-
            WITH converted AS (SELECT w.week_start, i.subsidiary_id, i.amount * (SELECT r.usd_per_unit FROM fx_rates r WHERE r.week_start = w.week_start AND LOWER(r.currency_code) = LOWER(i.currency_code)) AS usd FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start AND w.week_end WHERE i.status = 'posted') SELECT c.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(c.usd), 2) AS revenue_usd FROM converted c JOIN subsidiaries s ON s.id = c.subsidiary_id GROUP BY c.week_start, s.name ORDER BY c.week_start, s.name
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
          cause: key_mismatch
          location: invoices.currency_code
          sql: |-
            SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = CASE i.currency_code WHEN 'eur' THEN 'EUR' WHEN 'gbp' THEN 'GBP' ELSE i.currency_code END WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: key_mismatch
    choices:
      - unit_mismatch
      - duplicate_load
      - sign_error
      - null_handling
      - join_fanout
      - integer_division
      - key_mismatch
      - timezone_shift
    locations: [invoices.currency_code, fx_rates.currency_code]
    rests_on:
      - >-
        SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount *
        r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id =
        i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <=
        w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code =
        i.currency_code WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY
        w.week_start, s.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(SUM(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = UPPER(i.currency_code) WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name
    broken: |-
      SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name
    holdouts:
      - |
        INSERT INTO fiscal_weeks (week_start, week_end) VALUES
          ('2025-03-24', '2025-03-30');
        INSERT INTO invoices (id, subsidiary_id, invoice_date, customer, currency_code, amount, status) VALUES
          (1101, 1, '2025-03-24', 'Pinecrest Health', 'USD', 13374.95, 'posted'),
          (1102, 2, '2025-03-25', 'Aarwald Instrumente', 'chf', 9461.73, 'posted'),
          (1103, 2, '2025-03-26', 'Okker Telecom', 'eur', 8788.6, 'posted'),
          (1104, 3, '2025-03-27', 'Thornby Water', 'gbp', 5221.81, 'posted'),
          (1105, 3, '2025-03-30', 'Marlow Retail', 'gbp', 5221.81, 'posted'),
          (1106, 3, '2025-03-28', 'Ashcombe Insurance', 'gbp', 2280.51, 'draft');
        INSERT INTO fx_rates (week_start, currency_code, usd_per_unit) VALUES
          ('2025-03-24', 'USD', 1.0),
          ('2025-03-24', 'EUR', 1.0803),
          ('2025-03-24', 'GBP', 1.2921),
          ('2025-03-24', 'CHF', 1.1327);
      - |
        UPDATE invoices SET status = 'posted' WHERE id = 1013;
        INSERT INTO subsidiaries (id, name, country) VALUES
          (4, 'Corvane AG', 'Switzerland');
        INSERT INTO fiscal_weeks (week_start, week_end) VALUES
          ('2025-03-24', '2025-03-30'),
          ('2025-03-31', '2025-04-06');
        INSERT INTO invoices (id, subsidiary_id, invoice_date, customer, currency_code, amount, status) VALUES
          (1201, 4, '2025-03-28', 'Rigi Treuhand', 'chf', 12497.65, 'posted'),
          (1202, 4, '2025-03-31', 'Aarwald Instrumente', 'chf', 7483.29, 'posted'),
          (1203, 4, '2025-04-02', 'Limmat Robotics', 'chf', 7483.29, 'posted'),
          (1204, 1, '2025-04-01', 'Summit Aerospace', 'USD', 20693.2, 'posted'),
          (1205, 2, '2025-04-06', 'Auerbach Medien', 'eur', 10982.35, 'posted');
        INSERT INTO fx_rates (week_start, currency_code, usd_per_unit) VALUES
          ('2025-03-24', 'USD', 1.0),
          ('2025-03-24', 'EUR', 1.0803),
          ('2025-03-24', 'GBP', 1.2921),
          ('2025-03-24', 'CHF', 1.1327),
          ('2025-03-31', 'USD', 1.0),
          ('2025-03-31', 'EUR', 1.0817),
          ('2025-03-31', 'GBP', 1.2913),
          ('2025-03-31', 'CHF', 1.1309);
    rests_on:
      - >-
        SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount *
        r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id =
        i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <=
        w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code =
        i.currency_code WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY
        w.week_start, s.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: >-
    weekly revenue shows zero for non-USD sales because a currency code is in the wrong letter case
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
