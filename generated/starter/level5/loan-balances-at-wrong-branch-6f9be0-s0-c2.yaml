# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: loan-balances-at-wrong-branch-6f9be0-s0-c2
family: loan-balances-at-wrong-branch-6f9be0
title: Branch loan books disagree with the branches' own figures
kind: incident
domain: finance
complexity: medium
tags: [lending, branches, month-end]

prompt: |-
  The loan_book_by_branch report has Ashford at 81506.48 for 2025-03-31, but the manager there makes it 33330. The figures for 2025-01-31 were signed off by every branch and are right. The report should give the total outstanding loan balance per branch for every month end on record, with each loan counted under the branch that served its customer on that day. It has one row for each branch and month end with balances. Branch targets are set from these numbers, so can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: branch, month_end, outstanding.

seed_sql: |
  CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE customer_branch_lookup (customer_id INTEGER PRIMARY KEY REFERENCES customers (id), branch_id INTEGER NOT NULL REFERENCES branches (id), loaded_on TEXT NOT NULL);
  CREATE TABLE branch_assignments (customer_id INTEGER NOT NULL REFERENCES customers (id), branch_id INTEGER NOT NULL REFERENCES branches (id), valid_from TEXT NOT NULL, valid_to TEXT, PRIMARY KEY (customer_id, valid_from));
  CREATE TABLE loans (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), product TEXT NOT NULL);
  CREATE TABLE loan_balances (loan_id INTEGER NOT NULL REFERENCES loans (id), month_end TEXT NOT NULL, balance REAL NOT NULL, PRIMARY KEY (loan_id, month_end));
  CREATE TABLE atm_outages (id INTEGER PRIMARY KEY, branch_id INTEGER NOT NULL REFERENCES branches (id), day TEXT NOT NULL, minutes INTEGER NOT NULL, reason TEXT NOT NULL);
  CREATE TABLE branch_staff (id INTEGER PRIMARY KEY, branch_id INTEGER NOT NULL REFERENCES branches (id), name TEXT NOT NULL, job_title TEXT NOT NULL);
  CREATE TABLE advertised_rates (product TEXT NOT NULL, published_on TEXT NOT NULL, apr REAL NOT NULL, PRIMARY KEY (product, published_on));
  INSERT INTO branches (id, name) VALUES
    (1, 'Ashford'),
    (2, 'Buxton'),
    (3, 'Carlisle');
  INSERT INTO customers (id, name) VALUES
    (1, 'Amara Okafor'),
    (2, 'Tom Whitlock'),
    (3, 'Fenwick Joinery'),
    (4, 'Priya Nair'),
    (5, 'Gareth Lloyd'),
    (6, 'Marta Kowal');
  INSERT INTO advertised_rates (product, published_on, apr) VALUES
    ('personal', '2025-01-06', 8.9),
    ('car', '2025-01-06', 7.4),
    ('home improvement', '2025-01-06', 6.8),
    ('business interest-only', '2025-01-06', 9.2),
    ('personal', '2025-03-03', 8.6),
    ('car', '2025-03-03', 7.1);
  INSERT INTO atm_outages (id, branch_id, day, minutes, reason) VALUES
    (1, 2, '2025-01-31', 45, 'Card reader jam'),
    (2, 1, '2025-02-19', 120, 'Network fault'),
    (3, 3, '2025-03-12', 30, 'Out of cash'),
    (4, 1, '2025-03-31', 75, 'Receipt printer fault');
  INSERT INTO branch_staff (id, branch_id, name, job_title) VALUES
    (1, 1, 'Helen Marsh', 'manager'),
    (2, 1, 'Owen Pike', 'cashier'),
    (3, 2, 'Sanjay Rao', 'manager'),
    (4, 2, 'Lucy Dean', 'adviser'),
    (5, 3, 'Fiona Bell', 'manager');
  INSERT INTO customer_branch_lookup (customer_id, branch_id, loaded_on) VALUES
    (1, 1, '2025-02-04'),
    (2, 1, '2025-02-04'),
    (3, 1, '2025-02-04'),
    (4, 2, '2025-02-04'),
    (5, 2, '2025-02-04'),
    (6, 3, '2025-02-04');
  INSERT INTO branch_assignments (customer_id, branch_id, valid_from, valid_to) VALUES
    (1, 1, '2021-06-14', '2025-02-17'),
    (1, 2, '2025-02-17', NULL),
    (2, 1, '2022-03-08', '2025-03-31'),
    (2, 3, '2025-03-31', NULL),
    (3, 1, '2019-09-23', NULL),
    (4, 2, '2023-01-16', '2025-03-10'),
    (4, 3, '2025-03-10', NULL),
    (5, 3, '2020-05-11', '2024-11-12'),
    (5, 2, '2024-11-12', NULL),
    (6, 3, '2022-10-03', NULL);
  INSERT INTO loans (id, customer_id, product) VALUES
    (101, 1, 'home improvement'),
    (102, 2, 'car'),
    (103, 3, 'business interest-only'),
    (104, 3, 'business interest-only'),
    (105, 4, 'personal'),
    (106, 5, 'car'),
    (107, 6, 'personal');
  INSERT INTO loan_balances (loan_id, month_end, balance) VALUES
    (101, '2025-01-31', 29688.36),
    (102, '2025-01-31', 15538.13),
    (103, '2025-01-31', 16665.0),
    (104, '2025-01-31', 16665.0),
    (105, '2025-01-31', 8621.39),
    (106, '2025-01-31', 12189.28),
    (107, '2025-01-31', 7991.82),
    (101, '2025-02-28', 34184.27),
    (102, '2025-02-28', 17732.79),
    (103, '2025-02-28', 16665.0),
    (104, '2025-02-28', 16665.0),
    (105, '2025-02-28', 7321.26),
    (106, '2025-02-28', 11429.58),
    (107, '2025-02-28', 11643.82),
    (101, '2025-03-31', 34626.25),
    (102, '2025-03-31', 13550.23),
    (103, '2025-03-31', 16665.0),
    (104, '2025-03-31', 16665.0),
    (105, '2025-03-31', 6212.26),
    (106, '2025-03-31', 11972.52),
    (107, '2025-03-31', 8450.69);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('loan_book_by_branch', 'SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id = k.branch_id GROUP BY br.name, lb.month_end');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-01-21 10:15', 'stg_branch_staff', 'Put all job titles in lower case.'),
    ('2025-02-05 15:40', 'customer_branch_lookup', 'Shortened the nightly build: it now appends customers it has not seen before instead of rewriting the whole table.'),
    ('2025-02-12 09:30', 'branch_assignments', 'Documented the core banking feed: valid_from is a customer''s first day with a branch, and valid_to is their first day with the next one, left empty until then.'),
    ('2025-03-03 08:50', 'advertised_rates', 'Published the spring rates for personal and car loans.'),
    ('2025-03-14 13:05', 'stg_atm_outages', 'Made the reason a required field.'),
    ('2025-03-26 16:20', 'load_loan_balances', 'The month-end load now restarts from the top of the file after a timeout, beginning with the Ashford batch.'),
    ('2025-03-28 11:00', 'dashboards', 'Moved the legend below the lending chart.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-01-31 23:00', 'load_loan_balances', 'success'),
    ('2025-02-04 22:00', 'build_customer_branch_lookup', 'success'),
    ('2025-02-28 23:00', 'load_loan_balances', 'success'),
    ('2025-03-31 21:30', 'load_branch_assignments', 'success'),
    ('2025-03-31 22:00', 'build_customer_branch_lookup', 'success'),
    ('2025-03-31 23:00', 'load_loan_balances', 'Timed out after the Ashford batch; restarted from the top of the file and finished.'),
    ('2025-04-01 02:00', 'load_atm_outages', 'success');

tools:
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: get_product_rates
    description: Show the advertised rates of one loan product over time.
    role: noise
    params: {product: {type: string}}
    sql: |-
      SELECT published_on, apr FROM advertised_rates WHERE product = :product ORDER BY published_on
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id = k.branch_id WHERE lb.month_end IN (:date_a, :date_b) GROUP BY br.name, lb.month_end ORDER BY br.name, lb.month_end
  - name: list_rate_changes
    description: List the loan rates published between two dates.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT published_on, product, apr FROM advertised_rates WHERE published_on BETWEEN :date_a AND :date_b ORDER BY published_on, product
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: get_branch_headcount
    description: Count the staff at each branch.
    role: noise
    sql: |-
      SELECT b.name AS branch, COUNT(*) AS staff FROM branch_staff s JOIN branches b ON b.id = s.branch_id GROUP BY b.name ORDER BY b.name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}

noise_ratio: 0.4
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-01-31", date_b: "2025-03-31"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: branch_assignments}
        reasoning: Learn the columns of branch_assignments.
      - tool: inspect_schema
        args: {table: loan_balances}
        reasoning: Learn the columns of loan_balances.
      - {tool: inspect_schema, args: {table: loans}, reasoning: Learn the columns of loans.}
      - {tool: inspect_schema, args: {table: branches}, reasoning: Learn the columns of branches.}
      - tool: inspect_schema
        args: {table: customer_branch_lookup}
        reasoning: Learn the columns of customer_branch_lookup.
      - tool: run_sql
        args:
          query: >-
            SELECT k.customer_id AS customer_id, k.branch_id AS lookup_branch_id, k.loaded_on AS
            loaded_on, a.branch_id AS assigned_branch_id, a.valid_from AS assigned_since FROM
            customer_branch_lookup k JOIN branch_assignments a ON a.customer_id = k.customer_id
            WHERE a.valid_to IS NULL AND a.branch_id <> k.branch_id ORDER BY k.customer_id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: stale_dimension
          location: customer_branch_lookup.branch_id
          sql: |-
            WITH placed AS (SELECT lb.month_end, lb.balance, (SELECT a.branch_id FROM branch_assignments a WHERE a.customer_id = l.customer_id AND a.valid_from <= lb.month_end ORDER BY a.valid_from DESC LIMIT 1) AS branch_id FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id) SELECT br.name AS branch, p.month_end AS month_end, ROUND(TOTAL(p.balance), 2) AS outstanding FROM placed p JOIN branches br ON br.id = p.branch_id GROUP BY br.name, p.month_end
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-01-31", date_b: "2025-03-31"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM branch_assignments"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: branch_assignments}
        reasoning: Learn the columns of branch_assignments.
      - tool: inspect_schema
        args: {table: loan_balances}
        reasoning: Learn the columns of loan_balances.
      - {tool: inspect_schema, args: {table: loans}, reasoning: Learn the columns of loans.}
      - {tool: inspect_schema, args: {table: branches}, reasoning: Learn the columns of branches.}
      - tool: inspect_schema
        args: {table: customer_branch_lookup}
        reasoning: Learn the columns of customer_branch_lookup.
      - tool: run_sql
        args:
          query: >-
            SELECT k.customer_id AS customer_id, k.branch_id AS lookup_branch_id, k.loaded_on AS
            loaded_on, a.branch_id AS assigned_branch_id, a.valid_from AS assigned_since FROM
            customer_branch_lookup k JOIN branch_assignments a ON a.customer_id = k.customer_id
            WHERE a.valid_to IS NULL AND a.branch_id <> k.branch_id ORDER BY k.customer_id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: stale_dimension
          location: customer_branch_lookup.branch_id
          sql: |-
            WITH placed AS (SELECT lb.month_end, lb.balance, (SELECT a.branch_id FROM branch_assignments a WHERE a.customer_id = l.customer_id AND a.valid_from <= lb.month_end ORDER BY a.valid_from DESC LIMIT 1) AS branch_id FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id) SELECT br.name AS branch, p.month_end AS month_end, ROUND(TOTAL(p.balance), 2) AS outstanding FROM placed p JOIN branches br ON br.id = p.branch_id GROUP BY br.name, p.month_end
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-01-31", date_b: "2025-03-31"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: stale_dimension
          location: customer_branch_lookup.branch_id
          sql: |-
            SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN branch_assignments a ON a.customer_id = l.customer_id AND a.valid_to IS NULL JOIN branches br ON br.id = a.branch_id GROUP BY br.name, lb.month_end

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: stale_dimension
    choices:
      - key_mismatch
      - join_fanout
      - duplicate_load
      - sign_error
      - soft_delete
      - timezone_shift
      - integer_division
      - stale_dimension
    locations:
      - customer_branch_lookup.branch_id
      - customer_branch_lookup.loaded_on
      - customer_branch_lookup.customer_id
      - branch_assignments.branch_id
      - branch_assignments.valid_from
      - branch_assignments.valid_to
      - loans.customer_id
    rests_on:
      - >-
        SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS
        outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN
        customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id =
        k.branch_id GROUP BY br.name, lb.month_end
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN branch_assignments a ON a.customer_id = l.customer_id AND a.valid_from <= lb.month_end AND (a.valid_to IS NULL OR lb.month_end < a.valid_to) JOIN branches br ON br.id = a.branch_id GROUP BY br.name, lb.month_end
    broken: |-
      SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id = k.branch_id GROUP BY br.name, lb.month_end
    holdouts:
      - |
        UPDATE branch_assignments SET valid_to = '2025-04-14' WHERE customer_id = 6 AND valid_from = '2022-10-03';
        INSERT INTO branches (id, name) VALUES
          (4, 'Durham');
        INSERT INTO customers (id, name) VALUES
          (7, 'Isla Munro');
        INSERT INTO customer_branch_lookup (customer_id, branch_id, loaded_on) VALUES
          (7, 4, '2025-04-08');
        INSERT INTO branch_assignments (customer_id, branch_id, valid_from, valid_to) VALUES
          (7, 4, '2025-04-08', NULL),
          (6, 4, '2025-04-14', NULL);
        INSERT INTO loans (id, customer_id, product) VALUES
          (108, 7, 'personal');
        INSERT INTO loan_balances (loan_id, month_end, balance) VALUES
          (101, '2025-04-30', 23717.91),
          (102, '2025-04-30', 13545.32),
          (103, '2025-04-30', 16665.0),
          (104, '2025-04-30', 16665.0),
          (105, '2025-04-30', 5369.56),
          (106, '2025-04-30', 12247.14),
          (107, '2025-04-30', 8212.37),
          (108, '2025-04-30', 7767.75);
      - |
        UPDATE branch_assignments SET valid_to = '2025-04-30' WHERE customer_id = 1 AND valid_from = '2025-02-17';
        UPDATE branch_assignments SET valid_to = '2025-05-06' WHERE customer_id = 3 AND valid_from = '2019-09-23';
        INSERT INTO branch_assignments (customer_id, branch_id, valid_from, valid_to) VALUES
          (1, 1, '2025-04-30', NULL),
          (3, 2, '2025-05-06', NULL);
        INSERT INTO loan_balances (loan_id, month_end, balance) VALUES
          (101, '2025-04-30', 23717.91),
          (102, '2025-04-30', 13545.32),
          (103, '2025-04-30', 16665.0),
          (104, '2025-04-30', 16665.0),
          (105, '2025-04-30', 5369.56),
          (106, '2025-04-30', 12247.14),
          (107, '2025-04-30', 8212.37),
          (101, '2025-05-31', 29961.96),
          (102, '2025-05-31', 13538.31),
          (103, '2025-05-31', 16665.0),
          (104, '2025-05-31', 16665.0),
          (105, '2025-05-31', 6985.36),
          (106, '2025-05-31', 10122.45),
          (107, '2025-05-31', 6223.4);
    rests_on:
      - >-
        SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS
        outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN
        customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id =
        k.branch_id GROUP BY br.name, lb.month_end
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: loan balances are credited to branches that the customers have left
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
