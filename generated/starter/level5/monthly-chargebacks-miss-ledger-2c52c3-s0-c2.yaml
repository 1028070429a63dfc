# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: monthly-chargebacks-miss-ledger-2c52c3-s0-c2
family: monthly-chargebacks-miss-ledger-2c52c3
title: Monthly chargebacks disagree with the group ledger
kind: incident
domain: enterprise
complexity: medium
tags: [finance, month-end, chargebacks]

prompt: |-
  We can't sign off the close. The monthly_chargebacks_by_office report has Singapore at USD 3167.46 for 2025-05, but the group ledger has USD 6078.01. Everything matched for the month that ended on 2025-04-30. For the one that ended on 2025-05-31, more than one office is off. The report should total the approved charges of each office by month of posting (YYYY-MM), using the group ledger's months, which are calendar months in UTC. It should have one row for every office and month with approved charges, including the month that is still open. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: office, month, total_usd.

seed_sql: |
  CREATE TABLE offices (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, utc_offset_minutes INTEGER NOT NULL);
  CREATE TABLE export_batches (id INTEGER PRIMARY KEY, office_id INTEGER NOT NULL REFERENCES offices (id), export_format TEXT NOT NULL, loaded_on TEXT NOT NULL);
  CREATE TABLE charges (id INTEGER PRIMARY KEY, batch_id INTEGER NOT NULL REFERENCES export_batches (id), voucher_no TEXT NOT NULL UNIQUE, posted_at TEXT NOT NULL, status TEXT NOT NULL, amount_usd REAL NOT NULL);
  CREATE TABLE vendor_contracts (id INTEGER PRIMARY KEY, vendor TEXT NOT NULL, category TEXT NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE helpdesk_tickets (id INTEGER PRIMARY KEY, office_id INTEGER NOT NULL REFERENCES offices (id), opened_on TEXT NOT NULL, topic TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE headcounts (office_id INTEGER NOT NULL REFERENCES offices (id), day TEXT NOT NULL, employees INTEGER NOT NULL, PRIMARY KEY (office_id, day));
  INSERT INTO offices (id, name, utc_offset_minutes) VALUES
    (1, 'Singapore', 480),
    (2, 'Phoenix', -420),
    (3, 'Pune', 330);
  INSERT INTO vendor_contracts (id, vendor, category, renews_on) VALUES
    (1, 'Halden Facilities', 'cleaning', '2025-09-01'),
    (2, 'Brightwire Networks', 'telecom', '2025-11-15'),
    (3, 'Corvid Print', 'printing', '2026-01-10'),
    (4, 'Meridian Mobile', 'telecom', '2026-03-01');
  INSERT INTO export_batches (id, office_id, export_format, loaded_on) VALUES
    (101, 1, 'v1', '2025-05-02'),
    (102, 2, 'v1', '2025-05-02'),
    (103, 3, 'v1', '2025-05-02'),
    (104, 1, 'v2', '2025-06-02'),
    (105, 2, 'v2', '2025-06-02'),
    (106, 3, 'v1', '2025-06-02'),
    (107, 1, 'v2', '2025-06-05'),
    (108, 3, 'v2', '2025-06-05');
  INSERT INTO helpdesk_tickets (id, office_id, opened_on, topic, state) VALUES
    (1, 1, '2025-04-30', 'Badge reader offline', 'closed'),
    (2, 2, '2025-04-30', 'Laptop replacement', 'closed'),
    (3, 3, '2025-05-19', 'VPN access', 'closed'),
    (4, 1, '2025-05-31', 'Meeting room display', 'open'),
    (5, 2, '2025-05-31', 'Printer jam', 'open');
  INSERT INTO headcounts (office_id, day, employees) VALUES
    (1, '2025-04-30', 214),
    (2, '2025-04-30', 168),
    (3, '2025-04-30', 305),
    (1, '2025-05-31', 217),
    (2, '2025-05-31', 166),
    (3, '2025-05-31', 311);
  INSERT INTO charges (id, batch_id, voucher_no, posted_at, status, amount_usd) VALUES
    (1, 101, 'CB-5001', '2025-04-30 09:15:00', 'approved', 1915.62),
    (2, 101, 'CB-5002', '2025-04-30 18:40:00', 'approved', 740.19),
    (3, 101, 'CB-5003', '2025-05-01 01:20:00', 'approved', 986.08),
    (4, 102, 'CB-5004', '2025-04-30 20:05:00', 'approved', 1513.57),
    (5, 102, 'CB-5005', '2025-05-01 00:45:00', 'approved', 554.6),
    (6, 103, 'CB-5006', '2025-04-30 07:30:00', 'approved', 960.44),
    (7, 103, 'CB-5007', '2025-05-01 03:10:00', 'approved', 664.07),
    (8, 104, 'CB-5008', '2025-05-31 10:30:00', 'approved', 1090.69),
    (9, 104, 'CB-5009', '2025-05-31 15:10:00', 'approved', 1090.69),
    (10, 104, 'CB-5010', '2025-06-01 02:15:00', 'approved', 2072.92),
    (11, 104, 'CB-5011', '2025-06-01 07:35:00', 'approved', 837.63),
    (12, 104, 'CB-5012', '2025-06-01 09:20:00', 'approved', 840.52),
    (13, 105, 'CB-5013', '2025-05-31 11:00:00', 'approved', 791.65),
    (14, 105, 'CB-5014', '2025-05-31 14:05:00', 'rejected', 850.89),
    (15, 105, 'CB-5015', '2025-05-31 18:25:00', 'approved', 1279.86),
    (16, 105, 'CB-5016', '2025-06-01 08:10:00', 'approved', 927.23),
    (17, 106, 'CB-5017', '2025-05-31 12:20:00', 'approved', 810.13),
    (18, 106, 'CB-5018', '2025-06-01 03:05:00', 'approved', 589.9),
    (19, 107, 'CB-5019', '2025-06-04 11:45:00', 'approved', 1321.27),
    (20, 107, 'CB-5020', '2025-06-04 16:30:00', 'rejected', 400.13),
    (21, 108, 'CB-5021', '2025-06-04 14:50:00', 'approved', 944.82);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('monthly_chargebacks_by_office', 'SELECT o.name AS office, strftime(''%Y-%m'', c.posted_at) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = ''approved'' GROUP BY 1, 2 ORDER BY 1, 2');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-05-06 10:20', 'stg_vendor_contracts', 'Added the contract category for the procurement review.'),
    ('2025-05-15 13:45', 'dashboards', 'Moved the chargeback chart to the first page of the finance pack.'),
    ('2025-05-22 09:05', 'dim_offices', 'Yearly review of office details, with no changes. utc_offset_minutes is how far the office clock is ahead of UTC, and holds all year at every site.'),
    ('2025-05-30 16:30', 'stg_charges', 'Offices are moving from export format v1 to v2, each when it is ready. v2 gives posting times as staff see them on the office clock, which is easier to read than the UTC of v1. The columns are the same, so the loader needs no change. Each batch records its format.'),
    ('2025-06-01 11:15', 'load_charges', 'A failed load now restarts from the top of the file instead of waiting for an operator.'),
    ('2025-06-03 15:00', 'stg_helpdesk_tickets', 'Added an index on the ticket state.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-05-02 04:00', 'load_charges', 'success'),
    ('2025-05-02 06:00', 'monthly_chargebacks_by_office', 'success'),
    ('2025-06-01 02:30', 'load_headcounts', 'success'),
    ('2025-06-02 04:00', 'load_charges', 'Connection lost partway through the Singapore file. Restarted from the top and finished on the second attempt.'),
    ('2025-06-02 05:00', 'load_helpdesk_tickets', 'success'),
    ('2025-06-05 04:00', 'load_charges', 'success'),
    ('2025-06-05 06:00', 'monthly_chargebacks_by_office', 'success');

tools:
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: compare_headcounts
    description: Compare each office's headcount on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT office_id, day, employees FROM headcounts WHERE day IN (:date_a, :date_b) ORDER BY office_id, day
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT date(c.posted_at) AS day, o.name AS office, COUNT(*) AS charge_count, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' AND date(c.posted_at) IN (:date_a, :date_b) GROUP BY 1, 2 ORDER BY 1, 2
  - name: list_open_tickets
    description: List the open helpdesk tickets of all offices.
    role: noise
    sql: |-
      SELECT id, office_id, opened_on, topic FROM helpdesk_tickets WHERE state = 'open' ORDER BY opened_on, id
  - name: compare_ticket_volume
    description: Compare the number of helpdesk tickets opened on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT opened_on, COUNT(*) AS tickets FROM helpdesk_tickets WHERE opened_on IN (:date_a, :date_b) GROUP BY opened_on ORDER BY opened_on

noise_ratio: 0.4
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-04-30", date_b: "2025-05-31"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: export_batches}
        reasoning: Learn the columns of export_batches.
      - {tool: inspect_schema, args: {table: offices}, reasoning: Learn the columns of offices.}
      - {tool: inspect_schema, args: {table: charges}, reasoning: Learn the columns of charges.}
      - tool: run_sql
        args:
          query: >-
            SELECT o.name AS office, b.export_format, o.utc_offset_minutes, c.voucher_no,
            c.posted_at, datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') AS
            posted_at_less_offset, c.status, c.amount_usd FROM charges c JOIN export_batches b ON
            b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE b.export_format = 'v2' AND
            strftime('%Y-%m', c.posted_at) <> strftime('%Y-%m', c.posted_at, (-o.utc_offset_minutes)
            || ' minutes') ORDER BY o.name, c.posted_at
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: timezone_shift
          location: charges.posted_at
          sql: |-
            WITH batch_clock AS (SELECT b.id AS batch_id, o.name AS office, CASE b.export_format WHEN 'v1' THEN 0 ELSE o.utc_offset_minutes * 60 END AS seconds_ahead FROM export_batches b JOIN offices o ON o.id = b.office_id), dated AS (SELECT k.office, substr(date(CAST(strftime('%s', c.posted_at) AS INTEGER) - k.seconds_ahead, 'unixepoch'), 1, 7) AS month, c.amount_usd FROM charges c JOIN batch_clock k ON k.batch_id = c.batch_id WHERE c.status = 'approved') SELECT office, month, ROUND(TOTAL(amount_usd), 2) AS total_usd FROM dated GROUP BY office, month ORDER BY office, month
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-04-30", date_b: "2025-05-31"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM export_batches"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: export_batches}
        reasoning: Learn the columns of export_batches.
      - {tool: inspect_schema, args: {table: offices}, reasoning: Learn the columns of offices.}
      - {tool: inspect_schema, args: {table: charges}, reasoning: Learn the columns of charges.}
      - tool: run_sql
        args:
          query: >-
            SELECT o.name AS office, b.export_format, o.utc_offset_minutes, c.voucher_no,
            c.posted_at, datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') AS
            posted_at_less_offset, c.status, c.amount_usd FROM charges c JOIN export_batches b ON
            b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE b.export_format = 'v2' AND
            strftime('%Y-%m', c.posted_at) <> strftime('%Y-%m', c.posted_at, (-o.utc_offset_minutes)
            || ' minutes') ORDER BY o.name, c.posted_at
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: timezone_shift
          location: charges.posted_at
          sql: |-
            WITH batch_clock AS (SELECT b.id AS batch_id, o.name AS office, CASE b.export_format WHEN 'v1' THEN 0 ELSE o.utc_offset_minutes * 60 END AS seconds_ahead FROM export_batches b JOIN offices o ON o.id = b.office_id), dated AS (SELECT k.office, substr(date(CAST(strftime('%s', c.posted_at) AS INTEGER) - k.seconds_ahead, 'unixepoch'), 1, 7) AS month, c.amount_usd FROM charges c JOIN batch_clock k ON k.batch_id = c.batch_id WHERE c.status = 'approved') SELECT office, month, ROUND(TOTAL(amount_usd), 2) AS total_usd FROM dated GROUP BY office, month ORDER BY office, month
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-04-30", date_b: "2025-05-31"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: timezone_shift
          location: charges.posted_at
          sql: |-
            SELECT o.name AS office, strftime('%Y-%m', c.posted_at, (-o.utc_offset_minutes) || ' minutes') AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: timezone_shift
    choices:
      - sign_error
      - stale_dimension
      - duplicate_load
      - soft_delete
      - integer_division
      - join_fanout
      - key_mismatch
      - timezone_shift
    locations: [charges.posted_at, export_batches.export_format, offices.utc_offset_minutes]
    rests_on:
      - >-
        SELECT o.name AS office, strftime('%Y-%m', c.posted_at) AS month, ROUND(SUM(c.amount_usd),
        2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON
        o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT o.name AS office, strftime('%Y-%m', CASE WHEN b.export_format = 'v2' THEN datetime(c.posted_at, (-o.utc_offset_minutes) || ' minutes') ELSE c.posted_at END) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2
    broken: |-
      SELECT o.name AS office, strftime('%Y-%m', c.posted_at) AS month, ROUND(SUM(c.amount_usd), 2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2
    holdouts:
      - |
        INSERT INTO export_batches (id, office_id, export_format, loaded_on) VALUES
          (109, 3, 'v2', '2025-07-02'),
          (110, 2, 'v2', '2025-07-02');
        INSERT INTO charges (id, batch_id, voucher_no, posted_at, status, amount_usd) VALUES
          (31, 109, 'CB-5031', '2025-06-30 16:00:00', 'approved', 663.85),
          (32, 109, 'CB-5032', '2025-07-01 05:15:00', 'approved', 1494.29),
          (33, 109, 'CB-5033', '2025-07-01 05:45:00', 'approved', 543.4),
          (34, 110, 'CB-5034', '2025-06-30 16:40:00', 'approved', 1415.62),
          (35, 110, 'CB-5035', '2025-06-30 17:20:00', 'approved', 939.62),
          (36, 110, 'CB-5036', '2025-07-01 09:30:00', 'approved', 939.62),
          (37, 110, 'CB-5037', '2025-06-30 19:10:00', 'rejected', 374.27);
      - |
        INSERT INTO offices (id, name, utc_offset_minutes) VALUES
          (4, 'Tokyo', 540),
          (5, 'Bogota', -300);
        INSERT INTO export_batches (id, office_id, export_format, loaded_on) VALUES
          (111, 4, 'v2', '2025-07-02'),
          (112, 5, 'v1', '2025-07-02'),
          (113, 5, 'v2', '2025-08-02');
        INSERT INTO charges (id, batch_id, voucher_no, posted_at, status, amount_usd) VALUES
          (41, 111, 'CB-5041', '2025-06-30 13:25:00', 'approved', 1940.76),
          (42, 111, 'CB-5042', '2025-07-01 08:35:00', 'approved', 1940.76),
          (43, 111, 'CB-5043', '2025-07-01 10:05:00', 'approved', 948.94),
          (44, 112, 'CB-5044', '2025-06-30 21:30:00', 'approved', 1144.39),
          (45, 112, 'CB-5045', '2025-07-01 14:10:00', 'approved', 664.11),
          (46, 113, 'CB-5046', '2025-07-31 18:20:00', 'approved', 1082.0),
          (47, 113, 'CB-5047', '2025-07-31 20:15:00', 'approved', 930.52),
          (48, 113, 'CB-5048', '2025-08-01 09:40:00', 'approved', 447.92),
          (49, 111, 'CB-5049', '2025-07-01 07:00:00', 'rejected', 403.2);
    rests_on:
      - >-
        SELECT o.name AS office, strftime('%Y-%m', c.posted_at) AS month, ROUND(SUM(c.amount_usd),
        2) AS total_usd FROM charges c JOIN export_batches b ON b.id = c.batch_id JOIN offices o ON
        o.id = b.office_id WHERE c.status = 'approved' GROUP BY 1, 2 ORDER BY 1, 2
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: monthly totals are off after a move from UTC to local time at a month's end
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
