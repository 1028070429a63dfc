# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 1
kind: incident
family: incident
complexity: easy
name: wash-takings-too-high
title: Laundrette takings exceed the till
domain: retail
tags: [finance]

seed_sql: |-
  CREATE TABLE shops (id INTEGER PRIMARY KEY, town TEXT NOT NULL UNIQUE);
  CREATE TABLE payments (id INTEGER PRIMARY KEY, shop_id INTEGER NOT NULL REFERENCES shops (id), day TEXT NOT NULL, kind TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE repairs (shop_id INTEGER NOT NULL REFERENCES shops (id), day TEXT NOT NULL, part TEXT NOT NULL);
  INSERT INTO shops VALUES (1, 'Ludlow'), (2, 'Hexham');
  INSERT INTO payments VALUES (11, 1, '2025-04-01', 'wash', 48.5), (12, 1, '2025-04-01', 'refund', -6.25), (13, 2, '2025-04-01', 'wash', 71), (14, 1, '2025-04-08', 'wash', 52.75), (15, 1, '2025-04-08', 'refund', 9.5), (16, 2, '2025-04-08', 'wash', 64.2), (17, 2, '2025-04-08', 'refund', 12.4);
  INSERT INTO repairs VALUES (2, '2025-04-03', 'Drum belt');

cause: sign_error
locations: [payments.amount, payments.kind]
report: takings_by_shop

broken_sql: |-
  SELECT s.town AS town, ROUND(SUM(p.amount), 2) AS takings FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town

reference_sql: |-
  SELECT s.town AS town, ROUND(SUM(CASE WHEN p.kind = 'refund' THEN -ABS(p.amount) ELSE p.amount END), 2) AS takings FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town

alternative_sql: |-
  WITH t AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE kind <> 'refund') - TOTAL(ABS(amount)) FILTER (WHERE kind = 'refund') AS net FROM payments GROUP BY shop_id) SELECT s.town, ROUND(t.net, 2) FROM t JOIN shops s ON s.id = t.shop_id

near_misses:
  - |-
    SELECT s.town, ROUND(SUM(CASE WHEN p.kind = 'refund' THEN -p.amount ELSE p.amount END), 2) FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town

holdouts:
  - |-
    INSERT INTO shops VALUES (3, 'Totnes');
    INSERT INTO payments VALUES (21, 3, '2025-04-15', 'wash', 30.5), (22, 3, '2025-04-15', 'wash', 30.5), (23, 3, '2025-04-15', 'refund', 4.75);
  - |-
    INSERT INTO payments VALUES (24, 2, '2025-04-16', 'wash', 58), (25, 2, '2025-04-16', 'refund', 7.3);

vary_columns: [payments.amount]

change_log:
  - {at: "2025-04-02 09:10", source: stg_shops, message: Added an index on town.}
  - at: "2025-04-05 14:30"
    source: stg_payments
    message: Moved to the new till export, which lists every amount as it is printed on the receipt.
    bearing: clue
  - {at: "2025-04-07 11:00", source: dashboards, message: Changed the colours of the weekly chart.}

scheduler_runs:
  - {at: "2025-04-01 23:00", source: load_payments, message: success}
  - {at: "2025-04-04 23:00", source: load_repairs, message: success}
  - {at: "2025-04-08 23:00", source: load_payments, message: success}

diff_sql: |-
  SELECT day, ROUND(SUM(amount), 2) AS takings FROM payments WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day

probe_sql: |-
  SELECT day, kind, MIN(amount) AS lowest, MAX(amount) AS highest FROM payments GROUP BY day, kind ORDER BY day, kind

distractors:
  - name: list_repairs
    description: List the repairs made in the shops, newest first.
    sql: |-
      SELECT day, part FROM repairs ORDER BY day DESC

figures_sql: |-
  SELECT '2025-04-01' AS date_a, '2025-04-08' AS date_b, b.town, b.takings AS shown, f.takings AS counted FROM broken b JOIN fixed f ON f.town = b.town ORDER BY b.takings - f.takings DESC, b.town LIMIT 1

request: >-
  The takings_by_shop report has {town} at {shown}, but the till there holds {counted}. It still
  matched on {date_a} and was off by {date_b}. It should give each shop's takings net of refunds,
  for all shops with payments. Can you find out what went wrong?
