# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: active-seats-too-high-701f42
complexity: easy

provenance:
  scenario: the active seats report counts users who were removed
  model: model-written
  prompt_version: fabd0571

name: active-seats-too-high
title: Active seats exceed the admin console
domain: software
tags: [saas, licensing]

seed_sql: |-
  CREATE TABLE workspaces (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, tier TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), user_email TEXT NOT NULL, role TEXT NOT NULL, added_on TEXT NOT NULL, removed_on TEXT, removed_by TEXT);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), issued_on TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE support_tickets (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), opened_on TEXT NOT NULL, priority TEXT NOT NULL, subject TEXT NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, component TEXT NOT NULL, version TEXT NOT NULL, released_on TEXT NOT NULL);
  INSERT INTO workspaces VALUES (1, 'Alder Labs', 'business'), (2, 'Brightwater Media', 'team'), (3, 'Cobalt Freight', 'business');
  INSERT INTO seats VALUES (101, 1, 'maya@alder.example', 'admin', '2025-02-03', NULL, NULL), (102, 1, 'tom@alder.example', 'member', '2025-02-04', '2025-05-08', 'maya@alder.example'), (103, 1, 'ines@alder.example', 'member', '2025-02-17', NULL, NULL), (104, 1, 'ravi@alder.example', 'member', '2025-03-03', '2025-05-12', 'maya@alder.example'), (105, 1, 'greta@alder.example', 'member', '2025-03-24', '2025-05-14', 'maya@alder.example'), (106, 1, 'owen@alder.example', 'member', '2025-04-07', NULL, NULL), (107, 1, 'lucia@alder.example', 'member', '2025-04-22', NULL, NULL), (108, 1, 'ken@alder.example', 'member', '2025-05-13', NULL, NULL), (109, 2, 'nora@brightwater.example', 'admin', '2025-01-20', NULL, NULL), (110, 2, 'felix@brightwater.example', 'admin', '2025-01-21', '2025-05-09', 'nora@brightwater.example'), (111, 2, 'amara@brightwater.example', 'member', '2025-02-10', NULL, NULL), (112, 2, 'jonas@brightwater.example', 'member', '2025-03-12', NULL, NULL), (113, 2, 'priya@brightwater.example', 'member', '2025-04-15', NULL, NULL), (114, 2, 'leo@brightwater.example', 'member', '2025-05-09', '2025-05-15', 'nora@brightwater.example'), (115, 3, 'hana@cobalt.example', 'admin', '2025-03-05', NULL, NULL), (116, 3, 'diego@cobalt.example', 'member', '2025-03-06', NULL, NULL), (117, 3, 'ruth@cobalt.example', 'member', '2025-03-18', '2025-05-13', NULL), (118, 3, 'samir@cobalt.example', 'member', '2025-04-01', NULL, NULL), (119, 3, 'elin@cobalt.example', 'member', '2025-04-28', NULL, NULL), (120, 3, 'wei@cobalt.example', 'member', '2025-05-12', NULL, NULL);
  INSERT INTO invoices VALUES (501, 1, '2025-04-05', 420, 'paid'), (502, 2, '2025-04-16', 180, 'paid'), (503, 3, '2025-04-20', 395, 'paid'), (504, 1, '2025-05-05', 420, 'paid'), (505, 2, '2025-05-16', 180, 'open');
  INSERT INTO support_tickets VALUES (801, 2, '2025-05-05', 'low', 'How to change the workspace logo'), (802, 1, '2025-05-08', 'normal', 'PDF export cuts off wide tables'), (803, 3, '2025-05-12', 'high', 'Webhook deliveries are slow'), (804, 2, '2025-05-16', 'normal', 'Search misses attachments');
  INSERT INTO releases VALUES (1, 'web', '4.18.0', '2025-04-29'), (2, 'mobile', '2.7.1', '2025-05-05'), (3, 'web', '4.19.0', '2025-05-13'), (4, 'desktop', '1.12.3', '2025-05-16');

cause: soft_delete
locations: [seats.removed_on, seats.removed_by]
report: active_seats_by_workspace

broken_sql: |-
  SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name

reference_sql: |-
  SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id WHERE s.removed_on IS NULL GROUP BY w.name

alternative_sql: |-
  WITH t AS (SELECT workspace_id, COUNT(*) - COUNT(removed_on) AS held FROM seats GROUP BY workspace_id) SELECT w.name AS workspace, t.held AS active_seats FROM t JOIN workspaces w ON w.id = t.workspace_id WHERE t.held > 0

near_misses:
  - |-
    SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id WHERE s.removed_by IS NULL GROUP BY w.name
  - |-
    SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id WHERE s.id NOT IN (102, 104, 105, 110, 114, 117) GROUP BY w.name

holdouts:
  - |-
    INSERT INTO workspaces VALUES (4, 'Dunmore Health', 'team');
    INSERT INTO seats VALUES (201, 4, 'clara@dunmore.example', 'admin', '2025-05-19', NULL, NULL), (202, 4, 'yusuf@dunmore.example', 'member', '2025-05-19', NULL, NULL), (203, 4, 'bea@dunmore.example', 'member', '2025-05-19', NULL, NULL), (204, 4, 'anton@dunmore.example', 'member', '2025-05-20', '2025-05-23', 'clara@dunmore.example'), (205, 4, 'mei@dunmore.example', 'member', '2025-05-20', '2025-05-26', NULL);
  - |-
    INSERT INTO seats VALUES (211, 2, 'iris@brightwater.example', 'member', '2025-05-20', NULL, NULL), (212, 3, 'paolo@cobalt.example', 'member', '2025-05-21', '2025-05-28', NULL), (213, 1, 'zoe@alder.example', 'admin', '2025-05-22', NULL, NULL);
    UPDATE seats SET removed_on = '2025-05-27', removed_by = 'maya@alder.example' WHERE id = 106;
    UPDATE seats SET removed_on = '2025-05-29', removed_by = NULL WHERE id = 118;

vary_tables: [seats]

change_log:
  - at: "2025-04-30 10:15"
    source: stg_invoices
    message: Invoice statuses are now stored in lower case.
  - at: "2025-05-02 15:40"
    source: stg_support_tickets
    message: Added ticket priority from the helpdesk export.
  - at: "2025-05-07 11:20"
    source: stg_seats
    message: >-
      For the audit trail, a seat's row now stays when its user leaves a workspace and is stamped
      with the date. The acting admin is recorded too, unless directory sync made the change.
    bearing: clue
  - at: "2025-05-09 09:05"
    source: stg_workspaces
    message: Rebuilt the workspace list from the new accounts API.
    bearing: lead
  - at: "2025-05-12 13:30"
    source: dashboards
    message: Moved the seats chart to the top of the customer success page.
  - at: "2025-05-14 16:00"
    source: stg_releases
    message: Desktop builds are now listed alongside web and mobile.

scheduler_runs:
  - {at: "2025-05-05 23:00", source: load_seats, message: success}
  - {at: "2025-05-07 23:15", source: load_invoices, message: success}
  - {at: "2025-05-09 22:45", source: load_workspaces, message: success}
  - at: "2025-05-12 23:20"
    source: load_seats
    message: Timed out partway through the first attempt; succeeded on retry.
    bearing: lead
  - {at: "2025-05-14 23:30", source: load_support_tickets, message: success}
  - {at: "2025-05-16 23:00", source: load_seats, message: success}

diff_sql: |-
  WITH days AS (SELECT :date_a AS day UNION SELECT :date_b) SELECT d.day AS day, w.name AS workspace, COUNT(*) AS active_seats FROM days d JOIN seats s ON s.added_on <= d.day JOIN workspaces w ON w.id = s.workspace_id GROUP BY d.day, w.name ORDER BY d.day, w.name

probe_sql: |-
  SELECT w.name AS workspace, COUNT(*) AS seat_rows, COUNT(s.removed_on) AS removed_rows, COUNT(s.removed_by) AS removed_by_admin, MIN(s.removed_on) AS first_removal FROM seats s JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name ORDER BY w.name

distractors:
  - name: compare_invoice_totals
    description: Compare the number and value of invoices issued on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT issued_on, COUNT(*) AS invoices, ROUND(SUM(amount), 2) AS total FROM invoices WHERE issued_on IN (:date_a, :date_b) GROUP BY issued_on ORDER BY issued_on
  - name: compare_ticket_volume
    description: Compare the support tickets opened on two days, by priority.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT opened_on, priority, COUNT(*) AS tickets FROM support_tickets WHERE opened_on IN (:date_a, :date_b) GROUP BY opened_on, priority ORDER BY opened_on, priority
  - name: list_workspace_invoices
    description: List the invoices of one workspace, newest first.
    params:
      - {name: workspace_id, type: integer}
    sql: |-
      SELECT id, issued_on, amount, status FROM invoices WHERE workspace_id = :workspace_id ORDER BY issued_on DESC, id
  - name: list_support_tickets
    description: List customers' support tickets, newest first.
    sql: |-
      SELECT id, workspace_id, opened_on, priority, subject FROM support_tickets ORDER BY opened_on DESC, id
  - name: list_releases
    description: List the product's releases, newest first.
    sql: |-
      SELECT component, version, released_on FROM releases ORDER BY released_on DESC, id
  - name: list_workspace_tiers
    description: Show the subscription tier of each workspace.
    sql: |-
      SELECT id, name, tier FROM workspaces ORDER BY name

figures_sql: |-
  SELECT '2025-05-05' AS date_a, '2025-05-16' AS date_b, b.workspace AS workspace, b.active_seats AS shown, f.active_seats AS actual FROM broken b JOIN fixed f ON f.workspace = b.workspace ORDER BY b.active_seats - f.active_seats DESC, b.workspace LIMIT 1

request: >-
  The active_seats_by_workspace report has {workspace} at {shown} seats, but their admin console
  shows {actual}. The two still matched on {date_a} and were apart by {date_b}. The report should
  give the number of seats currently held in each workspace, admins and members alike, for every
  workspace that has at least one. We use it for renewal quotes. Can you find out what went wrong?
