# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: overseas-weekly-revenue-zero-b03b63
complexity: medium

provenance:
  scenario: >-
    weekly revenue shows zero for non-USD sales because a currency code is in the wrong letter case
  model: model-written
  prompt_version: fabd0571

name: overseas-weekly-revenue-zero
title: Weekly revenue is zero for non-USD sales
domain: enterprise
tags: [finance, revenue, currency]

seed_sql: |-
  CREATE TABLE subsidiaries (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, country TEXT NOT NULL);
  CREATE TABLE fiscal_weeks (week_start TEXT PRIMARY KEY, week_end TEXT NOT NULL);
  CREATE TABLE fx_rates (week_start TEXT NOT NULL REFERENCES fiscal_weeks (week_start), currency_code TEXT NOT NULL, usd_per_unit REAL NOT NULL, PRIMARY KEY (week_start, currency_code));
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, subsidiary_id INTEGER NOT NULL REFERENCES subsidiaries (id), invoice_date TEXT NOT NULL, customer TEXT NOT NULL, currency_code TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE support_tickets (id INTEGER PRIMARY KEY, opened_on TEXT NOT NULL, queue TEXT NOT NULL, subject TEXT NOT NULL);
  CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, ordered_on TEXT NOT NULL, vendor TEXT NOT NULL, total_usd REAL NOT NULL);
  CREATE TABLE sales_teams (id INTEGER PRIMARY KEY, subsidiary_id INTEGER NOT NULL REFERENCES subsidiaries (id), team TEXT NOT NULL, headcount INTEGER NOT NULL);
  INSERT INTO subsidiaries VALUES (1, 'Corvane Inc', 'United States'), (2, 'Corvane GmbH', 'Germany'), (3, 'Corvane Ltd', 'United Kingdom');
  INSERT INTO fiscal_weeks VALUES ('2025-02-24', '2025-03-02'), ('2025-03-03', '2025-03-09'), ('2025-03-10', '2025-03-16'), ('2025-03-17', '2025-03-23');
  INSERT INTO fx_rates VALUES ('2025-02-24', 'USD', 1.0), ('2025-02-24', 'EUR', 1.0467), ('2025-02-24', 'GBP', 1.2631), ('2025-02-24', 'CHF', 1.1139), ('2025-03-03', 'USD', 1.0), ('2025-03-03', 'EUR', 1.0483), ('2025-03-03', 'GBP', 1.2697), ('2025-03-03', 'CHF', 1.1147), ('2025-03-10', 'USD', 1.0), ('2025-03-10', 'EUR', 1.0837), ('2025-03-10', 'GBP', 1.2879), ('2025-03-10', 'CHF', 1.1353), ('2025-03-17', 'USD', 1.0), ('2025-03-17', 'EUR', 1.0919), ('2025-03-17', 'GBP', 1.2987), ('2025-03-17', 'CHF', 1.1341);
  INSERT INTO invoices VALUES (1001, 1, '2025-02-25', 'Halden Freight', 'USD', 18420.55, 'posted'), (1002, 2, '2025-02-26', 'Brenner Maschinenbau', 'EUR', 12675.31, 'posted'), (1003, 3, '2025-02-27', 'Ashcombe Insurance', 'GBP', 9340.17, 'posted'), (1004, 1, '2025-03-04', 'Pinecrest Health', 'USD', 21760.42, 'posted'), (1005, 2, '2025-03-04', 'Lindqvist Pharma', 'EUR', 14215.63, 'posted'), (1006, 3, '2025-03-04', 'Marlow Retail', 'GBP', 8125.49, 'posted'), (1007, 1, '2025-03-06', 'Redfield Energy', 'USD', 5380.25, 'draft'), (1008, 2, '2025-03-09', 'Vautrin Logistique', 'EUR', 6892.77, 'posted'), (1009, 2, '2025-03-10', 'Okker Telecom', 'eur', 7450.39, 'posted'), (1010, 1, '2025-03-11', 'Redfield Energy', 'USD', 19875.64, 'posted'), (1011, 2, '2025-03-11', 'Auerbach Medien', 'eur', 7450.39, 'posted'), (1012, 3, '2025-03-11', 'Thornby Water', 'gbp', 11260.83, 'posted'), (1013, 2, '2025-03-13', 'Brenner Maschinenbau', 'eur', 4318.21, 'draft'), (1014, 1, '2025-03-14', 'Halden Freight', 'USD', 6240.18, 'posted'), (1015, 3, '2025-03-16', 'Kilbride Foods', 'eur', 3985.57, 'posted'), (1016, 1, '2025-03-17', 'Summit Aerospace', 'USD', 23510.92, 'posted'), (1017, 2, '2025-03-18', 'Lindqvist Pharma', 'eur', 15732.11, 'posted'), (1018, 3, '2025-03-18', 'Ashcombe Insurance', 'gbp', 10148.73, 'posted'), (1019, 3, '2025-03-20', 'Marlow Retail', 'gbp', 4627.29, 'posted'), (1020, 2, '2025-03-21', 'Vautrin Logistique', 'eur', 5864.47, 'posted');
  INSERT INTO support_tickets VALUES (1, '2025-03-04', 'identity', 'Single sign-on prompts twice'), (2, '2025-03-07', 'crm', 'Transfer accounts to a new owner'), (3, '2025-03-11', 'hardware', 'Replace meeting room display'), (4, '2025-03-11', 'crm', 'Quote template lacks the logo'), (5, '2025-03-19', 'identity', 'Access for a new analyst');
  INSERT INTO purchase_orders VALUES (501, '2025-02-27', 'Norcott Office Supply', 1240.6), (502, '2025-03-04', 'Stratus Hosting', 8915.2), (503, '2025-03-11', 'Bellamy Events', 4370.75), (504, '2025-03-18', 'Norcott Office Supply', 685.4);
  INSERT INTO sales_teams VALUES (1, 1, 'Strategic Accounts', 14), (2, 1, 'Mid-Market', 22), (3, 2, 'Continental Europe', 11), (4, 3, 'UK and Ireland', 9);

cause: key_mismatch
locations: [invoices.currency_code, fx_rates.currency_code]
report: weekly_revenue_usd

broken_sql: |-
  SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name

reference_sql: |-
  SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(SUM(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = UPPER(i.currency_code) WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name

alternative_sql: |-
  WITH converted AS (SELECT w.week_start, i.subsidiary_id, i.amount * (SELECT r.usd_per_unit FROM fx_rates r WHERE r.week_start = w.week_start AND LOWER(r.currency_code) = LOWER(i.currency_code)) AS usd FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start AND w.week_end WHERE i.status = 'posted') SELECT c.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(c.usd), 2) AS revenue_usd FROM converted c JOIN subsidiaries s ON s.id = c.subsidiary_id GROUP BY c.week_start, s.name ORDER BY c.week_start, s.name

near_misses:
  - |-
    SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = CASE i.currency_code WHEN 'eur' THEN 'EUR' WHEN 'gbp' THEN 'GBP' ELSE i.currency_code END WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name
  - |-
    SELECT w.week_start AS week_start, s.name AS subsidiary, ROUND(SUM(i.amount * COALESCE(r.usd_per_unit, 1.0)), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = 'posted' GROUP BY w.week_start, s.name ORDER BY w.week_start, s.name

holdouts:
  - |-
    INSERT INTO fiscal_weeks VALUES ('2025-03-24', '2025-03-30');
    INSERT INTO fx_rates VALUES ('2025-03-24', 'USD', 1.0), ('2025-03-24', 'EUR', 1.0803), ('2025-03-24', 'GBP', 1.2921), ('2025-03-24', 'CHF', 1.1327);
    INSERT INTO invoices VALUES (1101, 1, '2025-03-24', 'Pinecrest Health', 'USD', 17345.28, 'posted'), (1102, 2, '2025-03-25', 'Aarwald Instrumente', 'chf', 9215.67, 'posted'), (1103, 2, '2025-03-26', 'Okker Telecom', 'eur', 8034.19, 'posted'), (1104, 3, '2025-03-27', 'Thornby Water', 'gbp', 5120.43, 'posted'), (1105, 3, '2025-03-30', 'Marlow Retail', 'gbp', 5120.43, 'posted'), (1106, 3, '2025-03-28', 'Ashcombe Insurance', 'gbp', 2760.91, 'draft');
  - |-
    INSERT INTO subsidiaries VALUES (4, 'Corvane AG', 'Switzerland');
    INSERT INTO fiscal_weeks VALUES ('2025-03-24', '2025-03-30'), ('2025-03-31', '2025-04-06');
    INSERT INTO fx_rates VALUES ('2025-03-24', 'USD', 1.0), ('2025-03-24', 'EUR', 1.0803), ('2025-03-24', 'GBP', 1.2921), ('2025-03-24', 'CHF', 1.1327), ('2025-03-31', 'USD', 1.0), ('2025-03-31', 'EUR', 1.0817), ('2025-03-31', 'GBP', 1.2913), ('2025-03-31', 'CHF', 1.1309);
    INSERT INTO invoices VALUES (1201, 4, '2025-03-28', 'Rigi Treuhand', 'chf', 13480.37, 'posted'), (1202, 4, '2025-03-31', 'Aarwald Instrumente', 'chf', 6375.81, 'posted'), (1203, 4, '2025-04-02', 'Limmat Robotics', 'chf', 6375.81, 'posted'), (1204, 1, '2025-04-01', 'Summit Aerospace', 'USD', 20190.46, 'posted'), (1205, 2, '2025-04-06', 'Auerbach Medien', 'eur', 11942.53, 'posted');
    UPDATE invoices SET status = 'posted' WHERE id = 1013;

vary_columns: [invoices.amount]

change_log:
  - at: "2025-02-26 10:15"
    source: stg_support_tickets
    message: Merged the laptop and meeting room queues into hardware.
  - at: "2025-03-03 13:40"
    source: dim_sales_teams
    message: Refreshed team names after the territory review.
  - at: "2025-03-07 16:20"
    source: stg_fx_rates
    message: >-
      Switched to the new treasury rate provider, starting with next week's load. Currencies that
      the provider has not yet published are skipped instead of failing the job.
    bearing: lead
  - at: "2025-03-10 07:30"
    source: stg_invoices
    message: >-
      Subsidiaries outside the US now bill through the new gateway. Its export already uses ISO
      codes, so we store the fields as they arrive.
    bearing: clue
  - at: "2025-03-12 11:05"
    source: dashboards
    message: Moved the subsidiary filter to the top of the finance page.
  - at: "2025-03-18 09:50"
    source: stg_purchase_orders
    message: Added column descriptions for the data catalogue.

scheduler_runs:
  - {at: "2025-03-03 05:00", source: load_fx_rates, message: success}
  - {at: "2025-03-04 23:00", source: load_invoices, message: success}
  - at: "2025-03-10 05:00"
    source: load_fx_rates
    message: "finished with warnings: provider timed out on non-USD pairs, request retried"
    bearing: lead
  - {at: "2025-03-11 23:00", source: load_invoices, message: success}
  - {at: "2025-03-17 05:00", source: load_fx_rates, message: success}
  - {at: "2025-03-21 23:00", source: load_invoices, message: success}
  - {at: "2025-03-23 23:45", source: build_weekly_revenue_usd, message: success}

diff_sql: |-
  SELECT i.invoice_date AS day, s.name AS subsidiary, ROUND(TOTAL(i.amount * r.usd_per_unit), 2) AS revenue_usd FROM invoices i JOIN subsidiaries s ON s.id = i.subsidiary_id JOIN fiscal_weeks w ON i.invoice_date >= w.week_start AND i.invoice_date <= w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = i.currency_code WHERE i.status = 'posted' AND i.invoice_date IN (:date_a, :date_b) GROUP BY i.invoice_date, s.name ORDER BY i.invoice_date, s.name

probe_sql: |-
  SELECT w.week_start AS week_start, i.currency_code AS invoice_code, r.currency_code AS rate_code, COUNT(*) AS invoice_count, SUM(r.currency_code = i.currency_code) AS exact_matches FROM invoices i JOIN fiscal_weeks w ON i.invoice_date BETWEEN w.week_start AND w.week_end LEFT JOIN fx_rates r ON r.week_start = w.week_start AND r.currency_code = UPPER(i.currency_code) GROUP BY w.week_start, i.currency_code, r.currency_code ORDER BY w.week_start, i.currency_code

distractors:
  - name: compare_ticket_volume
    description: Count the support tickets opened in each queue on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT opened_on, queue, COUNT(*) AS tickets FROM support_tickets WHERE opened_on IN (:date_a, :date_b) GROUP BY opened_on, queue ORDER BY opened_on, queue
  - name: compare_purchase_spend
    description: Total the purchase orders placed on two days, in US dollars.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT ordered_on, ROUND(SUM(total_usd), 2) AS spend_usd FROM purchase_orders WHERE ordered_on IN (:date_a, :date_b) GROUP BY ordered_on ORDER BY ordered_on
  - name: list_support_tickets
    description: List the support tickets, newest first.
    sql: |-
      SELECT id, opened_on, queue, subject FROM support_tickets ORDER BY opened_on DESC, id DESC
  - name: spend_by_vendor
    description: Show the number and value of purchase orders for each vendor.
    sql: |-
      SELECT vendor, COUNT(*) AS orders, ROUND(SUM(total_usd), 2) AS spend_usd FROM purchase_orders GROUP BY vendor ORDER BY vendor
  - name: list_sales_teams
    description: List the sales teams with their subsidiary and headcount.
    sql: |-
      SELECT subsidiary_id, team, headcount FROM sales_teams ORDER BY subsidiary_id, team
  - name: get_subsidiary_headcount
    description: Show the total sales headcount of one subsidiary.
    params:
      - {name: subsidiary_id, type: integer}
    sql: |-
      SELECT subsidiary_id, SUM(headcount) AS headcount FROM sales_teams WHERE subsidiary_id = :subsidiary_id GROUP BY subsidiary_id

figures_sql: |-
  SELECT '2025-03-04' AS date_a, '2025-03-11' AS date_b, b.week_start AS week, b.subsidiary AS subsidiary, b.revenue_usd AS shown, f.revenue_usd AS expected FROM broken b JOIN fixed f ON f.week_start = b.week_start AND f.subsidiary = b.subsidiary WHERE b.week_start = '2025-03-10' ORDER BY f.revenue_usd - b.revenue_usd DESC, b.subsidiary LIMIT 1

request: >-
  The weekly_revenue_usd report shows {shown} for {subsidiary} in the week starting {week}, but the
  controller's ledger has {expected} USD. Our other non-USD sales seem to have vanished too, while
  the US figures look normal. Sales dated {date_a} came through fine, and those dated {date_b} did
  not. The report should have one row for each fiscal week and subsidiary with posted invoices,
  giving the total of those invoices in US dollars. Each invoice belongs to the week of its invoice
  date and is converted at that week's rate for its currency, and only the total is rounded to
  cents. Drafts do not count. Can you find out what went wrong before the quarter closes?
