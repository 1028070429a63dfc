# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: promoted-revenue-too-high-e6e218
complexity: easy

provenance:
  scenario: a promotions table multiplies revenue
  model: model-written
  prompt_version: fabd0571

name: promoted-revenue-too-high
title: Promoted revenue exceeds the receipts
domain: retail
tags: [revenue, marketing]

seed_sql: |-
  CREATE TABLE sales (id INTEGER PRIMARY KEY, store TEXT NOT NULL, sku TEXT NOT NULL, sold_on TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE promotions (id INTEGER PRIMARY KEY, sku TEXT NOT NULL, campaign TEXT NOT NULL, channel TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE footfall (store TEXT NOT NULL, day TEXT NOT NULL, visitors INTEGER NOT NULL, PRIMARY KEY (store, day));
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, store TEXT NOT NULL, day TEXT NOT NULL, supplier TEXT NOT NULL, pallets INTEGER NOT NULL);
  CREATE TABLE shifts (id INTEGER PRIMARY KEY, store TEXT NOT NULL, day TEXT NOT NULL, role TEXT NOT NULL, hours REAL NOT NULL);
  INSERT INTO promotions VALUES (1, 'KETTLE-17', 'Spring Kitchen', 'shelf', '2025-03-01', '2025-03-14'), (2, 'TOWEL-04', 'Fresh Bathroom', 'shelf', '2025-03-03', '2025-03-12'), (3, 'LAMP-22', 'Winter Clearance', 'shelf', '2025-03-01', '2025-03-05'), (4, 'KETTLE-17', 'Members Week', 'app', '2025-03-10', '2025-03-16'), (5, 'TOWEL-04', 'Members Week', 'app', '2025-03-10', '2025-03-16'), (6, 'PAN-28', 'Members Week', 'app', '2025-03-10', '2025-03-16'), (7, 'KETTLE-17', 'Midweek Picks', 'leaflet', '2025-03-11', '2025-03-13');
  INSERT INTO sales VALUES (101, 'Leeds', 'TOWEL-04', '2025-03-02', 24), (102, 'York', 'TOWEL-04', '2025-03-03', 19.2), (103, 'Leeds', 'KETTLE-17', '2025-03-04', 34.5), (104, 'Leeds', 'KETTLE-17', '2025-03-04', 34.5), (105, 'York', 'LAMP-22', '2025-03-04', 42.75), (106, 'Derby', 'TOWEL-04', '2025-03-04', 38.4), (107, 'Derby', 'RUG-09', '2025-03-04', 89), (108, 'Derby', 'LAMP-22', '2025-03-05', 85.5), (109, 'York', 'PAN-28', '2025-03-07', 31), (110, 'Leeds', 'LAMP-22', '2025-03-08', 57), (111, 'York', 'KETTLE-17', '2025-03-10', 32.8), (112, 'Leeds', 'KETTLE-17', '2025-03-11', 65.6), (113, 'Leeds', 'TOWEL-04', '2025-03-11', 18.25), (114, 'York', 'TOWEL-04', '2025-03-11', 36.5), (115, 'York', 'PAN-28', '2025-03-11', 26.35), (116, 'Derby', 'KETTLE-17', '2025-03-11', 32.8), (117, 'Leeds', 'RUG-09', '2025-03-11', 89), (118, 'Derby', 'PAN-28', '2025-03-12', 52.7), (119, 'Leeds', 'TOWEL-04', '2025-03-12', 54.75), (120, 'York', 'LAMP-22', '2025-03-12', 57);
  INSERT INTO footfall VALUES ('Leeds', '2025-03-04', 412), ('York', '2025-03-04', 298), ('Derby', '2025-03-04', 335), ('Leeds', '2025-03-11', 431), ('York', '2025-03-11', 287), ('Derby', '2025-03-11', 349);
  INSERT INTO deliveries VALUES (1, 'Leeds', '2025-03-04', 'Northway Homeware', 4), (2, 'York', '2025-03-06', 'Calder Textiles', 2), (3, 'Derby', '2025-03-11', 'Northway Homeware', 3), (4, 'Leeds', '2025-03-11', 'Calder Textiles', 2);
  INSERT INTO shifts VALUES (1, 'Leeds', '2025-03-04', 'cashier', 8), (2, 'York', '2025-03-04', 'supervisor', 7.5), (3, 'Derby', '2025-03-04', 'cashier', 6), (4, 'Leeds', '2025-03-11', 'cashier', 8), (5, 'York', '2025-03-11', 'stockroom', 5), (6, 'Derby', '2025-03-11', 'supervisor', 7.5);

cause: join_fanout

locations:
  - promotions.sku
  - sales.sku
  - promotions.starts_on
  - promotions.ends_on
  - promotions.channel
  - promotions.campaign
  - sales.sold_on

report: promoted_revenue_by_store

broken_sql: |-
  SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on GROUP BY s.store

reference_sql: |-
  SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s WHERE EXISTS (SELECT 1 FROM promotions p WHERE p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on) GROUP BY s.store

alternative_sql: |-
  WITH promoted AS (SELECT DISTINCT s.id, s.store, s.amount FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on) SELECT store AS store, ROUND(SUM(amount), 2) AS promoted_revenue FROM promoted GROUP BY store

near_misses:
  - |-
    SELECT s.store AS store, ROUND(SUM(DISTINCT s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY s.store
  - |-
    SELECT s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN (SELECT sku, MIN(starts_on) AS starts_on, MAX(ends_on) AS ends_on FROM promotions GROUP BY sku) p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY s.store

holdouts:
  - |-
    INSERT INTO promotions VALUES (8, 'RUG-09', 'Living Room Event', 'shelf', '2025-03-18', '2025-03-24'), (9, 'RUG-09', 'Members Weekend', 'app', '2025-03-21', '2025-03-23');
    INSERT INTO sales VALUES (201, 'Chester', 'RUG-09', '2025-03-17', 89), (202, 'Chester', 'RUG-09', '2025-03-18', 75.65), (203, 'Chester', 'RUG-09', '2025-03-22', 71.2), (204, 'Chester', 'RUG-09', '2025-03-22', 71.2), (205, 'Chester', 'LAMP-22', '2025-03-22', 57), (206, 'York', 'RUG-09', '2025-03-24', 75.65), (207, 'Leeds', 'RUG-09', '2025-03-25', 89);
  - |-
    INSERT INTO promotions VALUES (10, 'LAMP-22', 'Brighter Homes', 'leaflet', '2025-03-26', '2025-03-31'), (11, 'LAMP-22', 'Payday Picks', 'leaflet', '2025-03-28', '2025-03-30'), (12, 'LAMP-22', 'Members Payday', 'app', '2025-03-28', '2025-03-29');
    INSERT INTO sales VALUES (301, 'Derby', 'KETTLE-17', '2025-03-16', 36.9), (302, 'Derby', 'LAMP-22', '2025-03-20', 57), (303, 'Leeds', 'LAMP-22', '2025-03-26', 48.45), (304, 'York', 'LAMP-22', '2025-03-28', 45.6), (305, 'Derby', 'LAMP-22', '2025-03-30', 91.2), (306, 'York', 'PAN-28', '2025-03-28', 31);

vary_columns: [sales.amount]

change_log:
  - at: "2025-03-03 09:20"
    source: stg_footfall
    message: Renamed the door counter's total to visitors.
  - at: "2025-03-05 15:05"
    source: dashboards
    message: Moved the store filter to the top of the trading page.
  - at: "2025-03-06 11:40"
    source: stg_deliveries
    message: Supplier names now come from the purchasing system.
  - at: "2025-03-07 14:15"
    source: stg_promotions
    message: >-
      Added app and leaflet campaigns to the feed. Marketing can now book a product without waiting
      for its current offer to end.
    bearing: clue
  - at: "2025-03-09 18:30"
    source: stg_sales
    message: Upgraded the till connector in all stores, including its formatting of amounts.
    bearing: lead
  - {at: "2025-03-12 10:00", source: stg_shifts, message: Documented the list of staff roles.}

scheduler_runs:
  - {at: "2025-03-04 23:00", source: load_sales, message: success}
  - {at: "2025-03-06 22:00", source: load_deliveries, message: success}
  - {at: "2025-03-10 05:00", source: load_promotions, message: success}
  - {at: "2025-03-11 22:30", source: load_footfall, message: success}
  - at: "2025-03-11 23:20"
    source: load_sales
    message: success on retry after a connection timeout
    bearing: lead
  - {at: "2025-03-12 23:00", source: load_sales, message: success}
  - {at: "2025-03-13 06:00", source: build_promoted_revenue_by_store, message: success}

diff_sql: |-
  SELECT s.sold_on AS day, s.store AS store, ROUND(SUM(s.amount), 2) AS promoted_revenue FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on >= p.starts_on AND s.sold_on <= p.ends_on WHERE s.sold_on IN (:date_a, :date_b) GROUP BY s.sold_on, s.store ORDER BY s.sold_on, s.store

probe_sql: |-
  SELECT s.id AS sale_id, s.sold_on AS sold_on, s.sku AS sku, COUNT(*) AS matching_promotions, COUNT(DISTINCT p.campaign) AS campaigns FROM sales s JOIN promotions p ON p.sku = s.sku AND s.sold_on BETWEEN p.starts_on AND p.ends_on GROUP BY s.id, s.sold_on, s.sku HAVING COUNT(*) > 1 ORDER BY s.id

distractors:
  - name: compare_footfall
    description: Compare each store's visitor counts on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT store, day, visitors FROM footfall WHERE day IN (:date_a, :date_b) ORDER BY store, day
  - name: compare_staffing
    description: Compare the hours worked in each store on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT store, day, SUM(hours) AS hours FROM shifts WHERE day IN (:date_a, :date_b) GROUP BY store, day ORDER BY store, day
  - name: list_store_deliveries
    description: List the deliveries to one store, newest first.
    params:
      - {name: store, type: string}
    sql: |-
      SELECT day, supplier, pallets FROM deliveries WHERE store = :store ORDER BY day DESC, id
  - name: get_supplier_volumes
    description: Show the deliveries and pallets received from each supplier.
    sql: |-
      SELECT supplier, COUNT(*) AS deliveries, SUM(pallets) AS pallets FROM deliveries GROUP BY supplier ORDER BY supplier
  - name: rank_stores_by_traffic
    description: Rank the stores by their average daily visitors.
    sql: |-
      SELECT store, ROUND(AVG(visitors), 1) AS average_visitors FROM footfall GROUP BY store ORDER BY average_visitors DESC, store
  - name: list_store_shifts
    description: List the shifts worked in one store, with role and hours.
    params:
      - {name: store, type: string}
    sql: |-
      SELECT day, role, hours FROM shifts WHERE store = :store ORDER BY day, id

figures_sql: |-
  SELECT '2025-03-04' AS date_a, '2025-03-11' AS date_b, b.store AS store, printf('%.2f', b.promoted_revenue) AS shown, printf('%.2f', f.promoted_revenue) AS counted FROM broken b JOIN fixed f ON f.store = b.store ORDER BY b.promoted_revenue - f.promoted_revenue DESC, b.store LIMIT 1

request: >-
  The promoted_revenue_by_store report has {store} at {shown} to date, but the manager there went
  through the receipts and gets {counted}. The daily figures matched on {date_a} and were too high
  on {date_b}. The report should give each store's total revenue, rounded to two decimals, from
  sales of products that were on promotion on the day of the sale, in any channel, including a
  promotion's first and last day. It covers all dates and lists every store with such sales. Can you
  find out what went wrong?
