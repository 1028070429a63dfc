# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: monthly-chargebacks-miss-ledger-2c52c3
complexity: medium

provenance:
  scenario: monthly totals are off after a move from UTC to local time at a month's end
  model: model-written
  prompt_version: fabd0571

name: monthly-chargebacks-miss-ledger
title: Monthly chargebacks disagree with the group ledger
domain: enterprise
tags: [finance, month-end, chargebacks]

seed_sql: |-
  CREATE TABLE offices (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, utc_offset_minutes INTEGER NOT NULL);
  CREATE TABLE export_batches (id INTEGER PRIMARY KEY, office_id INTEGER NOT NULL REFERENCES offices (id), export_format TEXT NOT NULL, loaded_on TEXT NOT NULL);
  CREATE TABLE charges (id INTEGER PRIMARY KEY, batch_id INTEGER NOT NULL REFERENCES export_batches (id), voucher_no TEXT NOT NULL UNIQUE, posted_at TEXT NOT NULL, status TEXT NOT NULL, amount_usd REAL NOT NULL);
  CREATE TABLE vendor_contracts (id INTEGER PRIMARY KEY, vendor TEXT NOT NULL, category TEXT NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE helpdesk_tickets (id INTEGER PRIMARY KEY, office_id INTEGER NOT NULL REFERENCES offices (id), opened_on TEXT NOT NULL, topic TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE headcounts (office_id INTEGER NOT NULL REFERENCES offices (id), day TEXT NOT NULL, employees INTEGER NOT NULL, PRIMARY KEY (office_id, day));
  INSERT INTO offices VALUES (1, 'Singapore', 480), (2, 'Phoenix', -420), (3, 'Pune', 330);
  INSERT INTO export_batches VALUES (101, 1, 'v1', '2025-05-02'), (102, 2, 'v1', '2025-05-02'), (103, 3, 'v1', '2025-05-02'), (104, 1, 'v2', '2025-06-02'), (105, 2, 'v2', '2025-06-02'), (106, 3, 'v1', '2025-06-02'), (107, 1, 'v2', '2025-06-05'), (108, 3, 'v2', '2025-06-05');
  INSERT INTO charges VALUES (1, 101, 'CB-5001', '2025-04-30 09:15:00', 'approved', 1840.00), (2, 101, 'CB-5002', '2025-04-30 18:40:00', 'approved', 620.50), (3, 101, 'CB-5003', '2025-05-01 01:20:00', 'approved', 975.25), (4, 102, 'CB-5004', '2025-04-30 20:05:00', 'approved', 1310.00), (5, 102, 'CB-5005', '2025-05-01 00:45:00', 'approved', 455.75), (6, 103, 'CB-5006', '2025-04-30 07:30:00', 'approved', 780.40), (7, 103, 'CB-5007', '2025-05-01 03:10:00', 'approved', 512.60), (8, 104, 'CB-5008', '2025-05-31 10:30:00', 'approved', 1450.00), (9, 104, 'CB-5009', '2025-05-31 15:10:00', 'approved', 1450.00), (10, 104, 'CB-5010', '2025-06-01 02:15:00', 'approved', 2380.75), (11, 104, 'CB-5011', '2025-06-01 07:35:00', 'approved', 690.20), (12, 104, 'CB-5012', '2025-06-01 09:20:00', 'approved', 1125.50), (13, 105, 'CB-5013', '2025-05-31 11:00:00', 'approved', 860.30), (14, 105, 'CB-5014', '2025-05-31 14:05:00', 'rejected', 940.00), (15, 105, 'CB-5015', '2025-05-31 18:25:00', 'approved', 1575.80), (16, 105, 'CB-5016', '2025-06-01 08:10:00', 'approved', 730.45), (17, 106, 'CB-5017', '2025-05-31 12:20:00', 'approved', 1040.90), (18, 106, 'CB-5018', '2025-06-01 03:05:00', 'approved', 665.35), (19, 107, 'CB-5019', '2025-06-04 11:45:00', 'approved', 1265.10), (20, 107, 'CB-5020', '2025-06-04 16:30:00', 'rejected', 385.00), (21, 108, 'CB-5021', '2025-06-04 14:50:00', 'approved', 895.65);
  INSERT INTO vendor_contracts VALUES (1, 'Halden Facilities', 'cleaning', '2025-09-01'), (2, 'Brightwire Networks', 'telecom', '2025-11-15'), (3, 'Corvid Print', 'printing', '2026-01-10'), (4, 'Meridian Mobile', 'telecom', '2026-03-01');
  INSERT INTO helpdesk_tickets VALUES (1, 1, '2025-04-30', 'Badge reader offline', 'closed'), (2, 2, '2025-04-30', 'Laptop replacement', 'closed'), (3, 3, '2025-05-19', 'VPN access', 'closed'), (4, 1, '2025-05-31', 'Meeting room display', 'open'), (5, 2, '2025-05-31', 'Printer jam', 'open');
  INSERT INTO headcounts VALUES (1, '2025-04-30', 214), (2, '2025-04-30', 168), (3, '2025-04-30', 305), (1, '2025-05-31', 217), (2, '2025-05-31', 166), (3, '2025-05-31', 311);

cause: timezone_shift
locations: [charges.posted_at, export_batches.export_format, offices.utc_offset_minutes]
report: monthly_chargebacks_by_office

broken_sql: |-
  SELECT o.name AS office, strftime('%Y-%m', c.posted_at) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2

reference_sql: |-
  SELECT o.name AS office, strftime('%Y-%m', CASE WHEN b.export_format = 'v2' THEN datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') ELSE c.posted_at END) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2

alternative_sql: |-
  WITH batch_clock AS (SELECT b.id AS batch_id, o.name AS office, CASE b.export_format WHEN 'v1' THEN 0 ELSE o.utc_offset_minutes * 60 END AS seconds_ahead FROM export_batches b JOIN offices o ON o.id = b.office_id), dated AS (SELECT k.office, substr(date(CAST(strftime('%s', c.posted_at) AS INTEGER) - k.seconds_ahead, 'unixepoch'), 1, 7) AS month, c.amount_usd FROM charges c JOIN batch_clock k ON k.batch_id = c.batch_id WHERE c.status = 'approved') SELECT office, month, ROUND(TOTAL(amount_usd), 2) AS total_usd FROM dated GROUP BY office, month ORDER BY office, month

near_misses:
  - |-
    SELECT o.name AS office, strftime('%Y-%m', c.posted_at, (-o.utc_offset_minutes) || ' minutes') AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2
  - |-
    SELECT o.name AS office, strftime('%Y-%m', CASE WHEN b.id IN (104, 105) THEN datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') ELSE c.posted_at END) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2

holdouts:
  - |-
    INSERT INTO export_batches VALUES (109, 3, 'v2', '2025-07-02'), (110, 2, 'v2', '2025-07-02');
    INSERT INTO charges VALUES (31, 109, 'CB-5031', '2025-06-30 16:00:00', 'approved', 720.25), (32, 109, 'CB-5032', '2025-07-01 05:15:00', 'approved', 1385.40), (33, 109, 'CB-5033', '2025-07-01 05:45:00', 'approved', 540.80), (34, 110, 'CB-5034', '2025-06-30 16:40:00', 'approved', 1190.00), (35, 110, 'CB-5035', '2025-06-30 17:20:00', 'approved', 805.50), (36, 110, 'CB-5036', '2025-07-01 09:30:00', 'approved', 805.50), (37, 110, 'CB-5037', '2025-06-30 19:10:00', 'rejected', 430.15);
  - |-
    INSERT INTO offices VALUES (4, 'Tokyo', 540), (5, 'Bogota', -300);
    INSERT INTO export_batches VALUES (111, 4, 'v2', '2025-07-02'), (112, 5, 'v1', '2025-07-02'), (113, 5, 'v2', '2025-08-02');
    INSERT INTO charges VALUES (41, 111, 'CB-5041', '2025-06-30 13:25:00', 'approved', 1620.00), (42, 111, 'CB-5042', '2025-07-01 08:35:00', 'approved', 1620.00), (43, 111, 'CB-5043', '2025-07-01 10:05:00', 'approved', 915.70), (44, 112, 'CB-5044', '2025-06-30 21:30:00', 'approved', 1075.35), (45, 112, 'CB-5045', '2025-07-01 14:10:00', 'approved', 590.90), (46, 113, 'CB-5046', '2025-07-31 18:20:00', 'approved', 835.20), (47, 113, 'CB-5047', '2025-07-31 20:15:00', 'approved', 1290.60), (48, 113, 'CB-5048', '2025-08-01 09:40:00', 'approved', 475.45), (49, 111, 'CB-5049', '2025-07-01 07:00:00', 'rejected', 360.00);

vary_columns: [charges.amount_usd]

change_log:
  - at: "2025-05-06 10:20"
    source: stg_vendor_contracts
    message: Added the contract category for the procurement review.
  - at: "2025-05-15 13:45"
    source: dashboards
    message: Moved the chargeback chart to the first page of the finance pack.
  - at: "2025-05-22 09:05"
    source: dim_offices
    message: >-
      Yearly review of office details, with no changes. utc_offset_minutes is how far the office
      clock is ahead of UTC, and holds all year at every site.
    bearing: clue
  - at: "2025-05-30 16:30"
    source: stg_charges
    message: >-
      Offices are moving from export format v1 to v2, each when it is ready. v2 gives posting times
      as staff see them on the office clock, which is easier to read than the UTC of v1. The columns
      are the same, so the loader needs no change. Each batch records its format.
    bearing: clue
  - at: "2025-06-01 11:15"
    source: load_charges
    message: A failed load now restarts from the top of the file instead of waiting for an operator.
    bearing: lead
  - at: "2025-06-03 15:00"
    source: stg_helpdesk_tickets
    message: Added an index on the ticket state.

scheduler_runs:
  - {at: "2025-05-02 04:00", source: load_charges, message: success}
  - {at: "2025-05-02 06:00", source: monthly_chargebacks_by_office, message: success}
  - {at: "2025-06-01 02:30", source: load_headcounts, message: success}
  - at: "2025-06-02 04:00"
    source: load_charges
    message: >-
      Connection lost partway through the Singapore file. Restarted from the top and finished on the
      second attempt.
    bearing: lead
  - {at: "2025-06-02 05:00", source: load_helpdesk_tickets, message: success}
  - {at: "2025-06-05 04:00", source: load_charges, message: success}
  - {at: "2025-06-05 06:00", source: monthly_chargebacks_by_office, message: success}

diff_sql: |-
  SELECT date(c.posted_at) AS day, o.name AS office, COUNT(*) AS charge_count, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' AND date(c.posted_at) IN (:date_a, :date_b) GROUP BY 1, 2 ORDER BY 1, 2

probe_sql: |-
  SELECT o.name AS office, b.export_format, o.utc_offset_minutes, c.voucher_no, c.posted_at, datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') AS posted_at_less_offset, c.status, c.amount_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE b.export_format = 'v2' AND strftime('%Y-%m', c.posted_at) <> strftime('%Y-%m', c.posted_at, (-o.utc_offset_minutes) || ' minutes') ORDER BY o.name, c.posted_at

distractors:
  - name: list_vendor_contracts
    description: List vendor contracts with their categories and renewal dates.
    sql: |-
      SELECT vendor, category, renews_on FROM vendor_contracts ORDER BY renews_on, id
  - name: count_contracts_by_category
    description: Count the vendor contracts in each spending category.
    sql: |-
      SELECT category, COUNT(*) AS contracts FROM vendor_contracts GROUP BY category ORDER BY category
  - name: compare_ticket_volume
    description: Compare the number of helpdesk tickets opened on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT opened_on, COUNT(*) AS tickets FROM helpdesk_tickets WHERE opened_on IN (:date_a, :date_b) GROUP BY opened_on ORDER BY opened_on
  - name: list_open_tickets
    description: List the open helpdesk tickets of all offices.
    sql: |-
      SELECT id, office_id, opened_on, topic FROM helpdesk_tickets WHERE state = 'open' ORDER BY opened_on, id
  - name: compare_headcounts
    description: Compare each office's headcount on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT office_id, day, employees FROM headcounts WHERE day IN (:date_a, :date_b) ORDER BY office_id, day
  - name: get_office_tickets
    description: Show the helpdesk history of one office, newest first.
    params:
      - {name: office_id, type: integer}
    sql: |-
      SELECT opened_on, topic, state FROM helpdesk_tickets WHERE office_id = :office_id ORDER BY opened_on DESC, id

figures_sql: |-
  SELECT '2025-04-30' AS date_a, '2025-05-31' AS date_b, b.office AS office, b.month AS month, printf('%.2f', b.total_usd) AS shown, printf('%.2f', f.total_usd) AS ledger FROM broken b JOIN fixed f ON f.office = b.office AND f.month = b.month WHERE b.month = '2025-05' ORDER BY ABS(b.total_usd - f.total_usd) DESC, b.office LIMIT 1

request: >-
  We can't sign off the close. The monthly_chargebacks_by_office report has {office} at USD {shown}
  for {month}, but the group ledger has USD {ledger}. Everything matched for the month that ended on
  {date_a}. For the one that ended on {date_b}, more than one office is off. The report should total
  the approved charges of each office by month of posting (YYYY-MM), using the group ledger's
  months, which are calendar months in UTC. It should have one row for every office and month with
  approved charges, including the month that is still open. Can you find out what went wrong?
