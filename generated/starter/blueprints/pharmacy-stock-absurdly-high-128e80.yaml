# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: pharmacy-stock-absurdly-high-128e80
complexity: hard

provenance:
  scenario: >-
    pharmacy stock on hand is absurd since one site began recording deliveries and usage in
    milligrams
  model: model-written
  prompt_version: fabd0571

name: pharmacy-stock-absurdly-high
title: Pharmacy stock on hand is far above the shelf count
domain: healthcare
tags: [pharmacy, inventory]

seed_sql: |-
  CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE drugs (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE balances (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), model TEXT NOT NULL, readout TEXT NOT NULL, installed_on TEXT NOT NULL);
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, note_no TEXT NOT NULL UNIQUE, site_id INTEGER NOT NULL REFERENCES sites (id), drug_id INTEGER NOT NULL REFERENCES drugs (id), day TEXT NOT NULL, quantity REAL NOT NULL, uom TEXT NOT NULL);
  CREATE TABLE usage_log (id INTEGER PRIMARY KEY, balance_id INTEGER NOT NULL REFERENCES balances (id), drug_id INTEGER NOT NULL REFERENCES drugs (id), day TEXT NOT NULL, quantity REAL NOT NULL);
  CREATE TABLE fridge_checks (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), day TEXT NOT NULL, celsius REAL NOT NULL);
  CREATE TABLE shifts (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), day TEXT NOT NULL, pharmacist TEXT NOT NULL, hours REAL NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, lead_days INTEGER NOT NULL, contract_ends TEXT NOT NULL);
  INSERT INTO sites VALUES (1, 'Northgate'), (2, 'Riverside'), (3, 'Elm Park');
  INSERT INTO drugs VALUES (1, 'Hydrocortisone'), (2, 'Omeprazole'), (3, 'Baclofen'), (4, 'Spironolactone');
  INSERT INTO balances VALUES (1, 1, 'Bench B200', 'g', '2022-05-16'), (2, 2, 'Bench B200', 'g', '2022-06-20'), (3, 3, 'Bench B300', 'g', '2023-09-04'), (4, 2, 'Analytical A40', 'mg', '2025-03-10');
  INSERT INTO deliveries VALUES (101, 'DN-4101', 1, 1, '2025-03-03', 120, 'g'), (102, 'DN-4102', 2, 1, '2025-03-03', 80, 'g'), (103, 'DN-4103', 1, 2, '2025-03-03', 150, 'g'), (104, 'DN-4104', 2, 2, '2025-03-04', 90, 'g'), (105, 'DN-4105', 3, 3, '2025-03-04', 60, 'g'), (106, 'DN-4106', 2, 3, '2025-03-05', 45, 'g'), (107, 'DN-4107', 3, 4, '2025-03-07', 200, 'g'), (108, 'DN-4108', 2, 1, '2025-03-11', 50000, 'mg'), (109, 'DN-4109', 1, 2, '2025-03-12', 150, 'g'), (110, 'DN-4110', 2, 2, '2025-03-12', 25000, 'mg'), (111, 'DN-4111', 3, 4, '2025-03-13', 75, 'g'), (112, 'DN-4112', 2, 3, '2025-03-14', 20000, 'mg'), (113, 'DN-4113', 2, 1, '2025-03-14', 30000, 'mg'), (114, 'DN-4114', 1, 3, '2025-03-14', 40, 'g');
  INSERT INTO usage_log VALUES (201, 1, 1, '2025-03-04', 12), (202, 2, 1, '2025-03-05', 7), (203, 1, 2, '2025-03-05', 18), (204, 2, 2, '2025-03-06', 9), (205, 3, 3, '2025-03-07', 5), (206, 3, 4, '2025-03-07', 22), (207, 1, 1, '2025-03-07', 12), (208, 4, 1, '2025-03-11', 2400), (209, 4, 2, '2025-03-12', 3600), (210, 2, 2, '2025-03-12', 14), (211, 4, 3, '2025-03-13', 750), (212, 3, 4, '2025-03-13', 16), (213, 4, 1, '2025-03-14', 1850), (214, 4, 2, '2025-03-14', 3600), (215, 1, 3, '2025-03-14', 6);
  INSERT INTO fridge_checks VALUES (1, 1, '2025-03-07', 4.2), (2, 2, '2025-03-07', 5.1), (3, 3, '2025-03-07', 3.8), (4, 1, '2025-03-14', 4.6), (5, 2, '2025-03-14', 4.9), (6, 3, '2025-03-14', 4.1);
  INSERT INTO shifts VALUES (1, 1, '2025-03-07', 'A. Okafor', 8), (2, 2, '2025-03-07', 'M. Lindqvist', 7.5), (3, 3, '2025-03-07', 'R. Patel', 8), (4, 1, '2025-03-14', 'A. Okafor', 8), (5, 2, '2025-03-14', 'J. Moreau', 9), (6, 3, '2025-03-14', 'R. Patel', 6);
  INSERT INTO suppliers VALUES (1, 'Ashdown Wholesale', 2, '2026-03-31'), (2, 'Kestrel Fine Chemicals', 5, '2025-12-31'), (3, 'Marlow Packaging', 3, '2025-09-30');

cause: unit_mismatch

locations:
  - deliveries.quantity
  - usage_log.quantity
  - deliveries.uom
  - balances.readout
  - usage_log.balance_id

report: stock_on_hand

broken_sql: |-
  WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name

reference_sql: |-
  WITH movements AS (SELECT d.drug_id, CASE WHEN d.uom = 'mg' THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, CASE WHEN b.readout = 'mg' THEN -u.quantity / 1000.0 ELSE -u.quantity END AS grams FROM usage_log u JOIN balances b ON b.id = u.balance_id) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name

alternative_sql: |-
  WITH received AS (SELECT drug_id, TOTAL(quantity * CASE uom WHEN 'g' THEN 1000 ELSE 1 END) AS mg FROM deliveries GROUP BY drug_id), used AS (SELECT drug_id, TOTAL(quantity * CASE WHEN balance_id IN (SELECT id FROM balances WHERE readout = 'g') THEN 1000 ELSE 1 END) AS mg FROM usage_log GROUP BY drug_id) SELECT dr.name AS drug, ROUND((r.mg - COALESCE(x.mg, 0)) / 1000.0, 3) AS on_hand_g FROM drugs dr JOIN received r ON r.drug_id = dr.id LEFT JOIN used x ON x.drug_id = dr.id

near_misses:
  - |-
    WITH movements AS (SELECT d.drug_id, CASE WHEN d.site_id = 2 AND d.day >= '2025-03-10' THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, CASE WHEN u.balance_id = 4 THEN -u.quantity / 1000.0 ELSE -u.quantity END AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name
  - |-
    WITH movements AS (SELECT d.drug_id, CASE WHEN d.quantity > 400 THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, CASE WHEN u.quantity > 400 THEN -u.quantity / 1000.0 ELSE -u.quantity END AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name

half_fixes:
  - |-
    WITH movements AS (SELECT d.drug_id, CASE WHEN d.uom = 'mg' THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name
  - |-
    WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT u.drug_id, CASE WHEN b.readout = 'mg' THEN -u.quantity / 1000.0 ELSE -u.quantity END AS grams FROM usage_log u JOIN balances b ON b.id = u.balance_id) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name

holdouts:
  - |-
    INSERT INTO drugs VALUES (5, 'Clonidine');
    INSERT INTO deliveries VALUES (121, 'DN-4121', 2, 5, '2025-03-17', 5000, 'mg'), (122, 'DN-4122', 2, 5, '2025-03-19', 5000, 'mg'), (123, 'DN-4123', 2, 5, '2025-03-20', 250, 'mg'), (124, 'DN-4124', 1, 4, '2025-03-20', 1000, 'g');
    INSERT INTO usage_log VALUES (221, 4, 5, '2025-03-18', 120), (222, 4, 5, '2025-03-20', 120), (223, 1, 4, '2025-03-21', 35);
  - |-
    INSERT INTO balances VALUES (5, 3, 'Analytical A40', 'mg', '2025-03-24');
    INSERT INTO deliveries VALUES (131, 'DN-4131', 3, 4, '2025-03-25', 60000, 'mg'), (132, 'DN-4132', 3, 3, '2025-03-26', 15000, 'mg'), (133, 'DN-4133', 2, 2, '2025-03-26', 70, 'g');
    INSERT INTO usage_log VALUES (231, 5, 4, '2025-03-26', 4200), (232, 5, 3, '2025-03-27', 280), (233, 3, 4, '2025-03-27', 19), (234, 2, 1, '2025-03-28', 11), (235, 4, 2, '2025-03-28', 1300);

vary_columns: [deliveries.quantity, usage_log.quantity]

change_log:
  - at: "2025-03-04 10:15"
    source: stg_suppliers
    message: Added contract end dates for the procurement team.
  - at: "2025-03-06 15:40"
    source: dashboards
    message: Moved the fridge temperature chart to the compliance page.
  - at: "2025-03-10 08:30"
    source: stg_deliveries
    message: >-
      Riverside now books goods in from electronic delivery notes. Each line is stored as the
      supplier states it, so nobody has to retype it. Other sites may follow.
    bearing: clue
  - at: "2025-03-10 13:05"
    source: stg_usage_log
    message: >-
      Connected Riverside's new analytical balance and added it to the register of balances.
      Weighings arrive just as the display shows them. The old balance stays for bulk work, and Elm
      Park has ordered the new model too.
    bearing: clue
  - at: "2025-03-11 09:20"
    source: load_deliveries
    message: >-
      After a timeout the loader now replays the whole day's file instead of resuming where it
      stopped.
    bearing: lead
  - {at: "2025-03-12 11:45", source: stg_shifts, message: Locum pharmacists now appear in the rota.}
  - at: "2025-03-13 16:10"
    source: dashboards
    message: Gave the clinical governance group read access.

scheduler_runs:
  - {at: "2025-03-07 23:00", source: load_deliveries, message: success}
  - {at: "2025-03-07 23:20", source: load_usage_log, message: success}
  - {at: "2025-03-11 22:30", source: load_fridge_checks, message: success}
  - at: "2025-03-12 23:00"
    source: load_deliveries
    message: >-
      Timed out partway through; replayed the file from the start and finished on the second
      attempt.
    bearing: lead
  - {at: "2025-03-14 23:00", source: load_deliveries, message: success}
  - {at: "2025-03-14 23:20", source: load_usage_log, message: success}
  - {at: "2025-03-14 23:50", source: build_stock_on_hand, message: success}

diff_sql: |-
  WITH days AS (SELECT :date_a AS day UNION SELECT :date_b), movements AS (SELECT drug_id, day, quantity AS grams FROM deliveries UNION ALL SELECT drug_id, day, -quantity FROM usage_log) SELECT x.day AS day, dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM days x JOIN movements m ON m.day <= x.day JOIN drugs dr ON dr.id = m.drug_id GROUP BY x.day, dr.name ORDER BY x.day, dr.name

probe_sql: |-
  SELECT 'deliveries' AS source, s.name AS site, d.uom AS recorded_in, COUNT(*) AS entries, MIN(d.day) AS first_day, MIN(d.quantity) AS lowest, MAX(d.quantity) AS highest FROM deliveries d JOIN sites s ON s.id = d.site_id GROUP BY s.name, d.uom UNION ALL SELECT 'usage_log', s.name, b.readout, COUNT(*), MIN(u.day), MIN(u.quantity), MAX(u.quantity) FROM usage_log u JOIN balances b ON b.id = u.balance_id JOIN sites s ON s.id = b.site_id GROUP BY s.name, b.readout ORDER BY 1, 2, 3

distractors:
  - name: compare_fridge_checks
    description: Show each site's fridge temperatures on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT f.day, s.name AS site, f.celsius FROM fridge_checks f JOIN sites s ON s.id = f.site_id WHERE f.day IN (:date_a, :date_b) ORDER BY f.day, s.name
  - name: compare_staffing
    description: Show the pharmacist hours worked at each site on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT h.day, s.name AS site, SUM(h.hours) AS hours FROM shifts h JOIN sites s ON s.id = h.site_id WHERE h.day IN (:date_a, :date_b) GROUP BY h.day, s.name ORDER BY h.day, s.name
  - name: list_suppliers
    description: List the pharmacy's suppliers with their lead times.
    sql: |-
      SELECT name, lead_days FROM suppliers ORDER BY name
  - name: list_supplier_contracts
    description: List the supplier contracts in the order in which they end.
    sql: |-
      SELECT name, contract_ends FROM suppliers ORDER BY contract_ends, name
  - name: get_site_rota
    description: List the pharmacists who were on duty at one site, newest first.
    params:
      - {name: site_id, type: integer}
    sql: |-
      SELECT day, pharmacist, hours FROM shifts WHERE site_id = :site_id ORDER BY day DESC, pharmacist
  - name: summarise_cold_storage
    description: Give the lowest and highest fridge temperature recorded at each site.
    sql: |-
      SELECT s.name AS site, MIN(f.celsius) AS lowest, MAX(f.celsius) AS highest FROM fridge_checks f JOIN sites s ON s.id = f.site_id GROUP BY s.name ORDER BY s.name

figures_sql: |-
  SELECT '2025-03-07' AS date_a, '2025-03-14' AS date_b, b.drug AS drug, b.on_hand_g AS shown, f.on_hand_g AS counted FROM broken b JOIN fixed f ON f.drug = b.drug ORDER BY ABS(b.on_hand_g - f.on_hand_g) DESC, b.drug LIMIT 1

request: >-
  The stock_on_hand report says our compounding pharmacies hold {shown} g of {drug}, but the
  stocktake found {counted} g. The figures were fine on {date_a} and absurd by {date_b}, and we
  reorder from them. For each drug we have received, the report should give the stock across all
  sites in grams, to three decimal places: everything delivered so far minus everything used. Can
  you find out what went wrong?
