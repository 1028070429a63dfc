# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: loan-balances-at-wrong-branch-6f9be0
complexity: medium

provenance:
  scenario: loan balances are credited to branches that the customers have left
  model: model-written
  prompt_version: fabd0571

name: loan-balances-at-wrong-branch
title: Branch loan books disagree with the branches' own figures
domain: finance
tags: [lending, branches, month-end]

seed_sql: |-
  CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE customer_branch_lookup (customer_id INTEGER PRIMARY KEY REFERENCES customers (id), branch_id INTEGER NOT NULL REFERENCES branches (id), loaded_on TEXT NOT NULL);
  CREATE TABLE branch_assignments (customer_id INTEGER NOT NULL REFERENCES customers (id), branch_id INTEGER NOT NULL REFERENCES branches (id), valid_from TEXT NOT NULL, valid_to TEXT, PRIMARY KEY (customer_id, valid_from));
  CREATE TABLE loans (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), product TEXT NOT NULL);
  CREATE TABLE loan_balances (loan_id INTEGER NOT NULL REFERENCES loans (id), month_end TEXT NOT NULL, balance REAL NOT NULL, PRIMARY KEY (loan_id, month_end));
  CREATE TABLE atm_outages (id INTEGER PRIMARY KEY, branch_id INTEGER NOT NULL REFERENCES branches (id), day TEXT NOT NULL, minutes INTEGER NOT NULL, reason TEXT NOT NULL);
  CREATE TABLE branch_staff (id INTEGER PRIMARY KEY, branch_id INTEGER NOT NULL REFERENCES branches (id), name TEXT NOT NULL, job_title TEXT NOT NULL);
  CREATE TABLE advertised_rates (product TEXT NOT NULL, published_on TEXT NOT NULL, apr REAL NOT NULL, PRIMARY KEY (product, published_on));
  INSERT INTO branches VALUES (1, 'Ashford'), (2, 'Buxton'), (3, 'Carlisle');
  INSERT INTO customers VALUES (1, 'Amara Okafor'), (2, 'Tom Whitlock'), (3, 'Fenwick Joinery'), (4, 'Priya Nair'), (5, 'Gareth Lloyd'), (6, 'Marta Kowal');
  INSERT INTO customer_branch_lookup VALUES (1, 1, '2025-02-04'), (2, 1, '2025-02-04'), (3, 1, '2025-02-04'), (4, 2, '2025-02-04'), (5, 2, '2025-02-04'), (6, 3, '2025-02-04');
  INSERT INTO branch_assignments VALUES (1, 1, '2021-06-14', '2025-02-17'), (1, 2, '2025-02-17', NULL), (2, 1, '2022-03-08', '2025-03-31'), (2, 3, '2025-03-31', NULL), (3, 1, '2019-09-23', NULL), (4, 2, '2023-01-16', '2025-03-10'), (4, 3, '2025-03-10', NULL), (5, 3, '2020-05-11', '2024-11-12'), (5, 2, '2024-11-12', NULL), (6, 3, '2022-10-03', NULL);
  INSERT INTO loans VALUES (101, 1, 'home improvement'), (102, 2, 'car'), (103, 3, 'business interest-only'), (104, 3, 'business interest-only'), (105, 4, 'personal'), (106, 5, 'car'), (107, 6, 'personal');
  INSERT INTO loan_balances VALUES (101, '2025-01-31', 28450.75), (102, '2025-01-31', 17320.4), (103, '2025-01-31', 15000), (104, '2025-01-31', 15000), (105, '2025-01-31', 6840.2), (106, '2025-01-31', 12975.6), (107, '2025-01-31', 9210.35), (101, '2025-02-28', 28015.3), (102, '2025-02-28', 16944.85), (103, '2025-02-28', 15000), (104, '2025-02-28', 15000), (105, '2025-02-28', 6598.7), (106, '2025-02-28', 12660.15), (107, '2025-02-28', 8987.9), (101, '2025-03-31', 27577.45), (102, '2025-03-31', 16567.1), (103, '2025-03-31', 15000), (104, '2025-03-31', 15000), (105, '2025-03-31', 6355.25), (106, '2025-03-31', 12342.8), (107, '2025-03-31', 8763.55);
  INSERT INTO atm_outages VALUES (1, 2, '2025-01-31', 45, 'Card reader jam'), (2, 1, '2025-02-19', 120, 'Network fault'), (3, 3, '2025-03-12', 30, 'Out of cash'), (4, 1, '2025-03-31', 75, 'Receipt printer fault');
  INSERT INTO branch_staff VALUES (1, 1, 'Helen Marsh', 'manager'), (2, 1, 'Owen Pike', 'cashier'), (3, 2, 'Sanjay Rao', 'manager'), (4, 2, 'Lucy Dean', 'adviser'), (5, 3, 'Fiona Bell', 'manager');
  INSERT INTO advertised_rates VALUES ('personal', '2025-01-06', 8.9), ('car', '2025-01-06', 7.4), ('home improvement', '2025-01-06', 6.8), ('business interest-only', '2025-01-06', 9.2), ('personal', '2025-03-03', 8.6), ('car', '2025-03-03', 7.1);

cause: stale_dimension

locations:
  - customer_branch_lookup.branch_id
  - customer_branch_lookup.loaded_on
  - customer_branch_lookup.customer_id
  - branch_assignments.branch_id
  - branch_assignments.valid_from
  - branch_assignments.valid_to
  - loans.customer_id

report: loan_book_by_branch

broken_sql: |-
  SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id = k.branch_id GROUP BY br.name, lb.month_end

reference_sql: |-
  SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN branch_assignments a ON a.customer_id = l.customer_id AND a.valid_from <= lb.month_end AND (a.valid_to IS NULL OR lb.month_end < a.valid_to) JOIN branches br ON br.id = a.branch_id GROUP BY br.name, lb.month_end

alternative_sql: |-
  WITH placed AS (SELECT lb.month_end, lb.balance, (SELECT a.branch_id FROM branch_assignments a WHERE a.customer_id = l.customer_id AND a.valid_from <= lb.month_end ORDER BY a.valid_from DESC LIMIT 1) AS branch_id FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id) SELECT br.name AS branch, p.month_end AS month_end, ROUND(TOTAL(p.balance), 2) AS outstanding FROM placed p JOIN branches br ON br.id = p.branch_id GROUP BY br.name, p.month_end

near_misses:
  - |-
    SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN branch_assignments a ON a.customer_id = l.customer_id AND a.valid_to IS NULL JOIN branches br ON br.id = a.branch_id GROUP BY br.name, lb.month_end
  - |-
    SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN branch_assignments a ON a.customer_id = l.customer_id AND lb.month_end BETWEEN a.valid_from AND COALESCE(a.valid_to, '9999-12-31') JOIN branches br ON br.id = a.branch_id GROUP BY br.name, lb.month_end

holdouts:
  - |-
    INSERT INTO branches VALUES (4, 'Durham');
    INSERT INTO customers VALUES (7, 'Isla Munro');
    INSERT INTO customer_branch_lookup VALUES (7, 4, '2025-04-08');
    UPDATE branch_assignments SET valid_to = '2025-04-14' WHERE customer_id = 6 AND valid_to IS NULL;
    INSERT INTO branch_assignments VALUES (7, 4, '2025-04-08', NULL), (6, 4, '2025-04-14', NULL);
    INSERT INTO loans VALUES (108, 7, 'personal');
    INSERT INTO loan_balances VALUES (101, '2025-04-30', 27137.2), (102, '2025-04-30', 16187.05), (103, '2025-04-30', 15000), (104, '2025-04-30', 15000), (105, '2025-04-30', 6110.1), (106, '2025-04-30', 12023.5), (107, '2025-04-30', 8537.65), (108, '2025-04-30', 7500);
  - |-
    UPDATE branch_assignments SET valid_to = '2025-04-30' WHERE customer_id = 1 AND valid_to IS NULL;
    UPDATE branch_assignments SET valid_to = '2025-05-06' WHERE customer_id = 3 AND valid_to IS NULL;
    INSERT INTO branch_assignments VALUES (1, 1, '2025-04-30', NULL), (3, 2, '2025-05-06', NULL);
    INSERT INTO loan_balances VALUES (101, '2025-04-30', 27137.2), (102, '2025-04-30', 16187.05), (103, '2025-04-30', 15000), (104, '2025-04-30', 15000), (105, '2025-04-30', 6110.1), (106, '2025-04-30', 12023.5), (107, '2025-04-30', 8537.65), (101, '2025-05-31', 26694.55), (102, '2025-05-31', 15804.7), (103, '2025-05-31', 15000), (104, '2025-05-31', 15000), (105, '2025-05-31', 5863.15), (106, '2025-05-31', 11702.25), (107, '2025-05-31', 8310.05);

vary_columns: [loan_balances.balance]

change_log:
  - {at: "2025-01-21 10:15", source: stg_branch_staff, message: Put all job titles in lower case.}
  - at: "2025-02-05 15:40"
    source: customer_branch_lookup
    message: >-
      Shortened the nightly build: it now appends customers it has not seen before instead of
      rewriting the whole table.
    bearing: clue
  - at: "2025-02-12 09:30"
    source: branch_assignments
    message: >-
      Documented the core banking feed: valid_from is a customer's first day with a branch, and
      valid_to is their first day with the next one, left empty until then.
    bearing: clue
  - at: "2025-03-03 08:50"
    source: advertised_rates
    message: Published the spring rates for personal and car loans.
  - {at: "2025-03-14 13:05", source: stg_atm_outages, message: Made the reason a required field.}
  - at: "2025-03-26 16:20"
    source: load_loan_balances
    message: >-
      The month-end load now restarts from the top of the file after a timeout, beginning with the
      Ashford batch.
    bearing: lead
  - {at: "2025-03-28 11:00", source: dashboards, message: Moved the legend below the lending chart.}

scheduler_runs:
  - {at: "2025-01-31 23:00", source: load_loan_balances, message: success}
  - {at: "2025-02-04 22:00", source: build_customer_branch_lookup, message: success}
  - {at: "2025-02-28 23:00", source: load_loan_balances, message: success}
  - {at: "2025-03-31 21:30", source: load_branch_assignments, message: success}
  - {at: "2025-03-31 22:00", source: build_customer_branch_lookup, message: success}
  - at: "2025-03-31 23:00"
    source: load_loan_balances
    message: Timed out after the Ashford batch; restarted from the top of the file and finished.
    bearing: lead
  - {at: "2025-04-01 02:00", source: load_atm_outages, message: success}

diff_sql: |-
  SELECT br.name AS branch, lb.month_end AS month_end, ROUND(SUM(lb.balance), 2) AS outstanding FROM loan_balances lb JOIN loans l ON l.id = lb.loan_id JOIN customer_branch_lookup k ON k.customer_id = l.customer_id JOIN branches br ON br.id = k.branch_id WHERE lb.month_end IN (:date_a, :date_b) GROUP BY br.name, lb.month_end ORDER BY br.name, lb.month_end

probe_sql: |-
  SELECT k.customer_id AS customer_id, k.branch_id AS lookup_branch_id, k.loaded_on AS loaded_on, a.branch_id AS assigned_branch_id, a.valid_from AS assigned_since FROM customer_branch_lookup k JOIN branch_assignments a ON a.customer_id = k.customer_id WHERE a.valid_to IS NULL AND a.branch_id <> k.branch_id ORDER BY k.customer_id

distractors:
  - name: compare_atm_downtime
    description: Compare the number and length of cash machine outages on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, COUNT(*) AS outages, SUM(minutes) AS minutes FROM atm_outages WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day
  - name: list_rate_changes
    description: List the loan rates published between two dates.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT published_on, product, apr FROM advertised_rates WHERE published_on BETWEEN :date_a AND :date_b ORDER BY published_on, product
  - name: get_product_rates
    description: Show the advertised rates of one loan product over time.
    params:
      - {name: product, type: string}
    sql: |-
      SELECT published_on, apr FROM advertised_rates WHERE product = :product ORDER BY published_on
  - name: list_branch_staff
    description: List the staff of one branch with their job titles.
    params:
      - {name: branch_id, type: integer}
    sql: |-
      SELECT name, job_title FROM branch_staff WHERE branch_id = :branch_id ORDER BY name
  - name: get_branch_headcount
    description: Count the staff at each branch.
    sql: |-
      SELECT b.name AS branch, COUNT(*) AS staff FROM branch_staff s JOIN branches b ON b.id = s.branch_id GROUP BY b.name ORDER BY b.name
  - name: list_atm_outages
    description: List the cash machine outages at all branches, newest first.
    sql: |-
      SELECT o.day, b.name AS branch, o.minutes, o.reason FROM atm_outages o JOIN branches b ON b.id = o.branch_id ORDER BY o.day DESC, o.id

figures_sql: |-
  SELECT '2025-01-31' AS date_a, '2025-03-31' AS date_b, b.branch AS branch, b.outstanding AS shown, f.outstanding AS expected FROM broken b JOIN fixed f ON f.branch = b.branch AND f.month_end = b.month_end WHERE b.month_end = '2025-03-31' ORDER BY b.outstanding - f.outstanding DESC, b.branch LIMIT 1

request: >-
  The loan_book_by_branch report has {branch} at {shown} for {date_b}, but the manager there makes
  it {expected}. The figures for {date_a} were signed off by every branch and are right. The report
  should give the total outstanding loan balance per branch for every month end on record, with each
  loan counted under the branch that served its customer on that day. It has one row for each branch
  and month end with balances. Branch targets are set from these numbers, so can you find out what
  went wrong?
