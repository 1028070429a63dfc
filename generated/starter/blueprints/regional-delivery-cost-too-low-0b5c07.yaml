# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: regional-delivery-cost-too-low-0b5c07
complexity: medium

provenance:
  scenario: delivery cost per region has fallen since the surcharge became optional
  model: model-written
  prompt_version: fabd0571

name: regional-delivery-cost-too-low
title: Delivery cost per region is below the carriers' bills
domain: logistics
tags: [finance, delivery, carriers]

seed_sql: |-
  CREATE TABLE regions (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE depots (id INTEGER PRIMARY KEY, region_id INTEGER NOT NULL REFERENCES regions (id), town TEXT NOT NULL UNIQUE);
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), day TEXT NOT NULL, status TEXT NOT NULL, base_cost REAL NOT NULL, surcharge REAL);
  CREATE TABLE forklifts (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), model TEXT NOT NULL, last_service TEXT NOT NULL);
  CREATE TABLE dock_shifts (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), day TEXT NOT NULL, supervisor TEXT NOT NULL, staff INTEGER NOT NULL);
  CREATE TABLE road_alerts (id INTEGER PRIMARY KEY, day TEXT NOT NULL, road TEXT NOT NULL, reason TEXT NOT NULL, delay_minutes INTEGER NOT NULL);
  INSERT INTO regions VALUES (1, 'North'), (2, 'Midlands'), (3, 'South West');
  INSERT INTO depots VALUES (11, 1, 'Leeds'), (12, 1, 'Carlisle'), (13, 2, 'Derby'), (14, 2, 'Coventry'), (15, 3, 'Exeter');
  INSERT INTO deliveries VALUES (101, 11, '2025-03-03', 'delivered', 142.5, 12.4), (102, 12, '2025-03-03', 'delivered', 188.2, 21.75), (103, 13, '2025-03-03', 'delivered', 96.8, 8.5), (104, 14, '2025-03-03', 'delivered', 121.35, 10.2), (105, 15, '2025-03-03', 'delivered', 164.9, 15.6), (106, 13, '2025-03-03', 'cancelled', 110.4, 9.3), (107, 11, '2025-03-05', 'delivered', 142.5, 12.4), (108, 14, '2025-03-05', 'delivered', 133.7, 11.85), (109, 15, '2025-03-05', 'delivered', 151.25, 14.1), (110, 12, '2025-03-07', 'delivered', 179.6, NULL), (111, 13, '2025-03-07', 'delivered', 104.15, 9.1), (112, 15, '2025-03-07', 'delivered', 158.4, NULL), (113, 11, '2025-03-07', 'cancelled', 137.8, NULL), (114, 11, '2025-03-10', 'delivered', 146.3, 13.2), (115, 12, '2025-03-10', 'delivered', 191.45, NULL), (116, 13, '2025-03-10', 'delivered', 99.5, NULL), (117, 14, '2025-03-10', 'delivered', 118.9, 10.65), (118, 15, '2025-03-10', 'delivered', 72.6, 6.8), (119, 15, '2025-03-10', 'delivered', 102.75, NULL), (120, 14, '2025-03-10', 'cancelled', 127.2, 11.3);
  INSERT INTO forklifts VALUES (1, 11, 'Linde E20', '2025-01-14'), (2, 12, 'Toyota Traigo 48', '2025-02-06'), (3, 13, 'Linde E20', '2024-12-11'), (4, 15, 'Still RX 20', '2025-02-25');
  INSERT INTO dock_shifts VALUES (1, 11, '2025-03-03', 'Priya Nair', 6), (2, 13, '2025-03-03', 'Tom Ashby', 4), (3, 15, '2025-03-05', 'Helen Rowe', 5), (4, 11, '2025-03-10', 'Priya Nair', 6), (5, 13, '2025-03-10', 'Marek Nowak', 5);
  INSERT INTO road_alerts VALUES (1, '2025-03-03', 'M1', 'Roadworks', 20), (2, '2025-03-06', 'A30', 'Flooding', 45), (3, '2025-03-10', 'M6', 'Lane closure', 25), (4, '2025-03-10', 'M1', 'Roadworks', 15);

cause: null_handling
locations: [deliveries.surcharge]
report: delivery_cost_by_region

broken_sql: |-
  SELECT r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name

reference_sql: |-
  SELECT r.name AS region, ROUND(SUM(d.base_cost + COALESCE(d.surcharge, 0)), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name

alternative_sql: |-
  WITH per_depot AS (SELECT depot_id, TOTAL(base_cost) + TOTAL(surcharge) AS cost FROM deliveries WHERE status = 'delivered' GROUP BY depot_id) SELECT r.name AS region, ROUND(SUM(c.cost), 2) AS delivery_cost FROM per_depot c JOIN depots p ON p.id = c.depot_id JOIN regions r ON r.id = p.region_id GROUP BY r.name

near_misses:
  - |-
    SELECT r.name AS region, ROUND(SUM(d.base_cost) + SUM(d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name
  - |-
    SELECT r.name AS region, ROUND(SUM(COALESCE(d.base_cost + d.surcharge, 0)), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name

holdouts:
  - |-
    INSERT INTO regions VALUES (4, 'Wales');
    INSERT INTO depots VALUES (16, 4, 'Swansea');
    INSERT INTO deliveries VALUES (121, 16, '2025-03-12', 'delivered', 155.5, NULL), (122, 16, '2025-03-13', 'delivered', 155.5, NULL), (123, 16, '2025-03-13', 'delivered', 87.35, NULL), (124, 16, '2025-03-13', 'cancelled', 140.2, NULL);
  - |-
    INSERT INTO depots VALUES (17, 3, 'Truro');
    INSERT INTO deliveries VALUES (131, 17, '2025-03-17', 'delivered', 203.1, NULL), (132, 17, '2025-03-17', 'delivered', 176.45, 18.9), (133, 13, '2025-03-17', 'delivered', 108.6, NULL), (134, 11, '2025-03-18', 'delivered', 149.95, 13.7), (135, 12, '2025-03-18', 'cancelled', 184.3, 20.5), (136, 12, '2025-03-18', 'delivered', 169.8, NULL);

vary_columns: [deliveries.base_cost, deliveries.surcharge]

change_log:
  - at: "2025-02-27 10:15"
    source: stg_forklifts
    message: Added the date of the last service to the equipment list.
  - at: "2025-03-04 13:40"
    source: dashboards
    message: Moved the regional chart to the top of the transport page.
  - at: "2025-03-06 09:30"
    source: stg_deliveries
    message: >-
      The surcharge is now optional in the carrier portal. Carriers that bill only the base cost for
      a job can skip the field.
    bearing: clue
  - at: "2025-03-06 16:05"
    source: stg_depots
    message: >-
      Rebuilt the depot list and its region assignments from the new site register. Sites missing
      from the register are no longer carried over.
    bearing: lead
  - at: "2025-03-07 11:20"
    source: stg_road_alerts
    message: Shortened the wording of the alert reasons.
  - at: "2025-03-10 08:45"
    source: stg_dock_shifts
    message: Supervisors are now listed by their full names.

scheduler_runs:
  - {at: "2025-03-03 23:00", source: load_deliveries, message: success}
  - {at: "2025-03-05 23:00", source: load_deliveries, message: success}
  - {at: "2025-03-06 22:00", source: load_depots, message: success}
  - at: "2025-03-07 23:00"
    source: load_deliveries
    message: >-
      Success, with a schema notice: the carrier export no longer marks surcharge as required.
    bearing: clue
  - {at: "2025-03-10 22:30", source: load_road_alerts, message: success}
  - {at: "2025-03-10 23:00", source: load_deliveries, message: success}
  - {at: "2025-03-11 05:00", source: delivery_cost_by_region, message: success}

diff_sql: |-
  SELECT d.day AS day, r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' AND d.day IN (:date_a, :date_b) GROUP BY d.day, r.name ORDER BY d.day, r.name

probe_sql: |-
  SELECT day, COUNT(*) AS completed, COUNT(surcharge) AS with_surcharge, COUNT(base_cost + surcharge) AS counted_in_report, ROUND(TOTAL(CASE WHEN surcharge IS NULL THEN base_cost END), 2) AS base_cost_left_out FROM deliveries WHERE status = 'delivered' GROUP BY day ORDER BY day

distractors:
  - name: list_forklifts
    description: List the forklifts at each depot with the date of their last service.
    sql: |-
      SELECT id, depot_id, model, last_service FROM forklifts ORDER BY id
  - name: compare_dock_staffing
    description: Compare the number of dock shifts and staff on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, COUNT(*) AS shifts, SUM(staff) AS staff FROM dock_shifts WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day
  - name: compare_road_delays
    description: Compare the road alerts and their total delay on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, COUNT(*) AS alerts, SUM(delay_minutes) AS delay_minutes FROM road_alerts WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day
  - name: get_depot_shifts
    description: Show the dock shifts worked at one depot.
    params:
      - {name: depot_id, type: integer}
    sql: |-
      SELECT day, supervisor, staff FROM dock_shifts WHERE depot_id = :depot_id ORDER BY day, id
  - name: list_road_alerts
    description: List the alerts on delivery routes, newest first.
    sql: |-
      SELECT day, road, reason, delay_minutes FROM road_alerts ORDER BY day DESC, id
  - name: summarise_supervisors
    description: Show how many shifts each dock supervisor has led and the date of the latest.
    sql: |-
      SELECT supervisor, COUNT(*) AS shifts, MAX(day) AS latest_shift FROM dock_shifts GROUP BY supervisor ORDER BY supervisor

figures_sql: |-
  SELECT '2025-03-03' AS date_a, '2025-03-10' AS date_b, b.region AS region, printf('%.2f', b.delivery_cost) AS shown, printf('%.2f', f.delivery_cost) AS billed FROM broken b JOIN fixed f ON f.region = b.region ORDER BY f.delivery_cost - b.delivery_cost DESC, b.region LIMIT 1

request: >-
  Daily delivery costs have fallen in every region, but the carriers' bills have not. The
  delivery_cost_by_region report has {region} at £{shown} to date, while Finance has been billed
  £{billed}. The figures for {date_a} matched, and those for {date_b} are well short. The report
  should give the total cost of all completed deliveries to date, meaning the base cost plus any
  surcharge, by the region of the dispatching depot and rounded to two decimals. Cancelled jobs do
  not count, and every region with a completed delivery should appear. Can you find out what went
  wrong?
