# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: switch-cheapest-electricity-tariff-b69e5f-s0-c2
family: switch-cheapest-electricity-tariff-b69e5f
title: Switch a home to the cheapest electricity tariff after the exit fee
kind: workflow
domain: household
complexity: hard
tags: [energy, comparison, switching]

prompt: |-
  m.price@example.org wants the cheapest electricity deal for 43 Kiln Lane. Please switch the active contract on the installed electricity meter there, starting 2025-03-17, to the tariff that costs least over the first year once the exit fee is added. Only open tariffs in that home's region count, and any that need a smart meter only if this meter is one.

  Price a year as the day and night usage on the meter's billed 2024 statements, plus 365 days of standing charge. Use the exit fee in force on the switch date, bearing in mind that it depends on whether they stay with the same supplier, and put that fee on the order.

  Then tell me how much they save in that first year, after the exit fee, against their active contract priced the same way. Just the amount in pounds, rounded to the penny at the end. A quick message to them would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE regions (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE homes (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), region_id INTEGER NOT NULL REFERENCES regions (id), address TEXT NOT NULL);
  CREATE TABLE meters (id INTEGER PRIMARY KEY, home_id INTEGER NOT NULL REFERENCES homes (id), fuel TEXT NOT NULL, status TEXT NOT NULL, is_smart INTEGER NOT NULL);
  CREATE TABLE contracts (id INTEGER PRIMARY KEY, meter_id INTEGER NOT NULL REFERENCES meters (id), supplier_id INTEGER NOT NULL REFERENCES suppliers (id), status TEXT NOT NULL, day_pence_per_kwh REAL NOT NULL, night_pence_per_kwh REAL NOT NULL, standing_pence_per_day REAL NOT NULL);
  CREATE TABLE tariffs (id INTEGER PRIMARY KEY, region_id INTEGER NOT NULL REFERENCES regions (id), supplier_id INTEGER NOT NULL REFERENCES suppliers (id), name TEXT NOT NULL, status TEXT NOT NULL, needs_smart_meter INTEGER NOT NULL, day_pence_per_kwh REAL NOT NULL, night_pence_per_kwh REAL NOT NULL, standing_pence_per_day REAL NOT NULL);
  CREATE TABLE usage_statements (meter_id INTEGER NOT NULL REFERENCES meters (id), year INTEGER NOT NULL, period TEXT NOT NULL, status TEXT NOT NULL, day_kwh INTEGER NOT NULL, night_kwh INTEGER NOT NULL);
  CREATE TABLE exit_fees (contract_id INTEGER NOT NULL REFERENCES contracts (id), valid_from TEXT NOT NULL, valid_to TEXT NOT NULL, same_supplier_fee REAL NOT NULL, other_supplier_fee REAL NOT NULL);
  CREATE TABLE switch_orders (contract_id INTEGER NOT NULL REFERENCES contracts (id), tariff_id INTEGER NOT NULL REFERENCES tariffs (id), start_date TEXT NOT NULL, exit_fee REAL NOT NULL);
  CREATE TABLE messages (customer_id INTEGER NOT NULL REFERENCES customers (id), body TEXT NOT NULL);
  CREATE TABLE export_tariffs (region_id INTEGER NOT NULL REFERENCES regions (id), name TEXT NOT NULL, export_pence_per_kwh REAL NOT NULL);
  CREATE TABLE usage_forecasts (meter_id INTEGER NOT NULL REFERENCES meters (id), year INTEGER NOT NULL, forecast_kwh INTEGER NOT NULL);
  CREATE TABLE payments (contract_id INTEGER NOT NULL REFERENCES contracts (id), paid_on TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE appliances (home_id INTEGER NOT NULL REFERENCES homes (id), name TEXT NOT NULL, energy_class TEXT NOT NULL);
  CREATE TABLE articles (topic TEXT NOT NULL, title TEXT NOT NULL);
  CREATE TABLE helpline_hours (days TEXT NOT NULL, opens TEXT NOT NULL, closes TEXT NOT NULL);
  CREATE TABLE grant_schemes (name TEXT NOT NULL, max_amount REAL NOT NULL, closes_on TEXT NOT NULL);
  CREATE VIEW annual_usage AS SELECT meter_id, SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM usage_statements WHERE year = 2024 AND status = 'billed' GROUP BY meter_id;
  CREATE VIEW switch_options AS SELECT m.home_id AS home_id, c.id AS contract_id, t.id AS tariff_id, '2025-03-17' AS switch_date, CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END AS exit_fee, (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 AS new_cost, (u.d * c.day_pence_per_kwh + u.n * c.night_pence_per_kwh + 365 * c.standing_pence_per_day) / 100.0 AS old_cost FROM meters m JOIN homes h ON h.id = m.home_id JOIN annual_usage u ON u.meter_id = m.id JOIN contracts c ON c.meter_id = m.id AND c.status = 'active' JOIN exit_fees f ON f.contract_id = c.id AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to JOIN tariffs t ON t.region_id = h.region_id AND t.status = 'open' AND t.needs_smart_meter <= m.is_smart WHERE m.fuel = 'electricity' AND m.status = 'installed';
  INSERT INTO customers (id, name, email, active) VALUES
    (38814, 'Megan Price', 'megan.price@example.com', 1),
    (40570, 'Megan Price', 'm.price@example.org', 1),
    (42663, 'Tariq Mahmood', 'tariq.mahmood@example.com', 1),
    (43277, 'Ines Okafor', 'ines.okafor@example.net', 1);
  INSERT INTO regions (id, name) VALUES
    (26767, 'Yorkshire'),
    (30688, 'South West');
  INSERT INTO suppliers (id, name) VALUES
    (56278, 'Brightwell'),
    (57578, 'Calder Power'),
    (59604, 'Fenland Energy');
  INSERT INTO articles (topic, title) VALUES
    ('heating', 'How to bleed a radiator'),
    ('insulation', 'Draught-proofing old windows'),
    ('safety', 'What to do in a power cut');
  INSERT INTO helpline_hours (days, opens, closes) VALUES
    ('Monday to Friday', '08:30', '18:00'),
    ('Saturday', '09:00', '13:00');
  INSERT INTO grant_schemes (name, max_amount, closes_on) VALUES
    ('Loft insulation grant', 850.0, '2025-08-29'),
    ('Heat pump grant', 7500.0, '2026-03-27');
  INSERT INTO homes (id, customer_id, region_id, address) VALUES
    (18473, 38814, 26767, '18 Alder Road'),
    (19429, 40570, 26767, '43 Kiln Lane'),
    (21330, 42663, 26767, '9 Weavers Court'),
    (22280, 42663, 30688, 'Orchard Farmhouse'),
    (23943, 43277, 30688, '27 Harbour View');
  INSERT INTO export_tariffs (region_id, name, export_pence_per_kwh) VALUES
    (26767, 'Solar Return', 13.6),
    (26767, 'Rooftop Basic', 4.3),
    (30688, 'Sunshine Export', 15.1);
  INSERT INTO tariffs (id, region_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (10906, 26767, 56278, 'Brightwell Steady', 'open', 0, 24.6, 24.6, 51.3),
    (11561, 26767, 57578, 'Calder Saver', 'open', 0, 23.4, 23.4, 55.7),
    (12416, 26767, 59604, 'Fenland Night Owl', 'open', 1, 27.8, 11.9, 53.2),
    (13232, 26767, 59604, 'Fenland Autumn Fix', 'withdrawn', 0, 19.7, 19.7, 44.1),
    (13425, 26767, 59604, 'Fenland Light User', 'open', 0, 28.3, 28.3, 21.4),
    (14183, 30688, 56278, 'Brightwell Home', 'open', 0, 25.2, 25.2, 46.8),
    (15189, 30688, 57578, 'Calder Big House', 'open', 0, 22.1, 22.1, 63.5),
    (15966, 30688, 59604, 'Fenland Overnight', 'open', 1, 28.9, 9.6, 49.4),
    (16654, 30688, 57578, 'Calder Winter Fix', 'withdrawn', 0, 20.3, 20.3, 42.6);
  INSERT INTO meters (id, home_id, fuel, status, is_smart) VALUES
    (64873, 18473, 'gas', 'installed', 1),
    (65774, 18473, 'electricity', 'installed', 0),
    (66264, 19429, 'electricity', 'removed', 0),
    (66731, 19429, 'electricity', 'installed', 1),
    (67530, 21330, 'electricity', 'installed', 0),
    (68167, 22280, 'electricity', 'installed', 0),
    (68850, 23943, 'electricity', 'removed', 0),
    (69564, 23943, 'electricity', 'installed', 1),
    (69784, 23943, 'gas', 'installed', 0);
  INSERT INTO appliances (home_id, name, energy_class) VALUES
    (18473, 'Washing machine', 'B'),
    (19429, 'Dishwasher', 'C'),
    (21330, 'Fridge', 'D'),
    (22280, 'Chest freezer', 'E'),
    (23943, 'Tumble dryer', 'C');
  INSERT INTO contracts (id, meter_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (47664, 64873, 59604, 'active', 6.4, 6.4, 30.7),
    (48133, 65774, 57578, 'ended', 33.1, 33.1, 47.6),
    (48823, 65774, 56278, 'active', 29.4, 29.4, 58.6),
    (49021, 66264, 59604, 'ended', 32.7, 32.7, 45.2),
    (49929, 66731, 57578, 'active', 30.2, 18.7, 57.1),
    (50243, 67530, 59604, 'ended', 34.3, 34.3, 43.9),
    (50829, 67530, 57578, 'active', 31.6, 31.6, 54.9),
    (51019, 68167, 56278, 'active', 28.7, 28.7, 52.3),
    (51528, 68167, 57578, 'cancelled', 26.9, 26.9, 59.8),
    (52360, 69564, 57578, 'ended', 32.2, 27.3, 48.1),
    (52662, 69564, 56278, 'active', 30.8, 26.4, 56.2),
    (53083, 69784, 59604, 'active', 6.7, 6.7, 29.9);
  INSERT INTO usage_statements (meter_id, year, period, status, day_kwh, night_kwh) VALUES
    (64873, 2024, 'Jan-Jun', 'billed', 5210, 1184),
    (64873, 2024, 'Jul-Dec', 'billed', 4067, 953),
    (65774, 2023, 'Jul-Dec', 'billed', 1076, 522),
    (65774, 2024, 'Jan-Jun', 'billed', 1123, 547),
    (65774, 2024, 'Jul-Dec', 'cancelled', 1840, 915),
    (65774, 2024, 'Jul-Dec', 'billed', 991, 486),
    (66264, 2023, 'Jan-Jun', 'billed', 1352, 874),
    (66731, 2023, 'Jul-Dec', 'billed', 1198, 1046),
    (66731, 2024, 'Jan-Jun', 'cancelled', 1610, 930),
    (66731, 2024, 'Jan-Jun', 'billed', 1264, 1517),
    (66731, 2024, 'Jul-Dec', 'billed', 1142, 1389),
    (67530, 2023, 'Jul-Dec', 'billed', 826, 274),
    (67530, 2024, 'Jan-Jun', 'billed', 478, 163),
    (67530, 2024, 'Jul-Dec', 'cancelled', 1290, 455),
    (67530, 2024, 'Jul-Dec', 'billed', 431, 146),
    (68167, 2023, 'Jul-Dec', 'billed', 1764, 838),
    (68167, 2024, 'Jan-Jun', 'cancelled', 1480, 660),
    (68167, 2024, 'Jan-Jun', 'billed', 2137, 1013),
    (68167, 2024, 'Jul-Dec', 'billed', 1879, 894),
    (68850, 2023, 'Jan-Jun', 'billed', 1307, 372),
    (69564, 2023, 'Jul-Dec', 'billed', 1153, 351),
    (69564, 2024, 'Jan-Jun', 'billed', 1219, 338),
    (69564, 2024, 'Jul-Dec', 'cancelled', 1725, 580),
    (69564, 2024, 'Jul-Dec', 'billed', 1087, 319),
    (69784, 2024, 'Jan-Jun', 'billed', 4731, 1062),
    (69784, 2024, 'Jul-Dec', 'billed', 3858, 867);
  INSERT INTO usage_forecasts (meter_id, year, forecast_kwh) VALUES
    (65774, 2025, 3420),
    (66731, 2025, 5680),
    (67530, 2025, 1570),
    (68167, 2025, 5490),
    (69564, 2025, 3260);
  INSERT INTO exit_fees (contract_id, valid_from, valid_to, same_supplier_fee, other_supplier_fee) VALUES
    (47664, '2024-06-01', '2025-12-31', 8.5, 44.25),
    (48823, '2024-06-01', '2025-01-31', 22.75, 96.25),
    (48823, '2025-02-01', '2025-06-30', 14.5, 68.5),
    (48823, '2025-07-01', '2025-12-31', 6.25, 19.75),
    (49929, '2024-10-01', '2025-03-31', 18.25, 74.75),
    (49929, '2025-04-01', '2025-09-30', 10.75, 39.5),
    (50829, '2024-05-01', '2025-02-28', 16.75, 88.5),
    (50829, '2025-03-01', '2025-10-31', 9.25, 31.5),
    (51019, '2024-04-01', '2024-12-31', 25.5, 164.5),
    (51019, '2025-01-01', '2025-05-31', 17.25, 57.75),
    (51019, '2025-06-01', '2025-11-30', 7.75, 28.25),
    (52662, '2024-09-01', '2025-04-30', 12.75, 82.5),
    (52662, '2025-05-01', '2025-12-31', 5.5, 23.75),
    (53083, '2024-09-01', '2025-12-31', 11.25, 41.75);
  INSERT INTO payments (contract_id, paid_on, amount) VALUES
    (48823, '2025-02-03', 94.8),
    (49929, '2025-02-05', 123.4),
    (50829, '2025-02-10', 48.65),
    (51019, '2025-02-10', 157.3),
    (52662, '2025-02-14', 90.45);

tools:
  - name: list_articles
    description: List the home advice articles, with their topic and title.
    role: noise
    sql: |-
      SELECT topic, title FROM articles ORDER BY topic
  - name: suspend_direct_debit
    description: Suspend the direct debit on a contract and put it on hold.
    role: noise
    cost: 2
    params: {contract_id: {type: integer}}
    sql: |-
      UPDATE contracts SET status = 'on_hold' WHERE id = :contract_id
  - name: close_account
    description: Close a customer's account with the switching service.
    role: noise
    cost: 2
    params: {customer_id: {type: integer}}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: disconnect_meter
    description: Disconnect a meter from the supply network.
    role: noise
    cost: 2
    params: {meter_id: {type: integer}}
    sql: |-
      UPDATE meters SET status = 'disconnected' WHERE id = :meter_id
  - name: list_meters
    description: List a home's meters, with their fuel, status and smart capability.
    role: required
    params: {home_id: {type: integer}}
    sql: |-
      SELECT id AS meter_id, fuel, status, is_smart FROM meters WHERE home_id = :home_id ORDER BY id
  - name: list_contracts
    description: List a meter's contracts, with their supplier, status and rates.
    role: required
    params: {meter_id: {type: integer}}
    sql: |-
      SELECT id AS contract_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM contracts WHERE meter_id = :meter_id ORDER BY id
  - name: list_exit_fees
    description: List a contract's exit fees in pounds, by date of leaving.
    role: required
    params: {contract_id: {type: integer}}
    sql: |-
      SELECT valid_from, valid_to, same_supplier_fee, other_supplier_fee FROM exit_fees WHERE contract_id = :contract_id ORDER BY valid_from
  - name: order_switch
    description: Order a switch that replaces a contract with a new tariff and settles the exit fee.
    role: required
    cost: 2
    params:
      contract_id: {type: integer}
      tariff_id: {type: integer}
      start_date: {type: string, description: YYYY-MM-DD}
      exit_fee: {type: number, description: In pounds.}
    sql: |-
      INSERT INTO switch_orders VALUES (:contract_id, :tariff_id, :start_date, :exit_fee)
  - name: list_payments
    description: List a contract's payments in pounds, by date of payment.
    role: noise
    params: {contract_id: {type: integer}}
    sql: |-
      SELECT paid_on, amount FROM payments WHERE contract_id = :contract_id ORDER BY paid_on
  - name: list_usage_statements
    description: List a meter's usage statements, with day and night kWh.
    role: required
    params: {meter_id: {type: integer}}
    sql: |-
      SELECT year, period, status, day_kwh, night_kwh FROM usage_statements WHERE meter_id = :meter_id ORDER BY year, period, status
  - name: list_supply_tariffs
    description: List a region's electricity supply tariffs, with their terms and rates.
    role: required
    params: {region_id: {type: integer}}
    sql: |-
      SELECT id AS tariff_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM tariffs WHERE region_id = :region_id ORDER BY id
  - name: list_usage_forecasts
    description: List a meter's usage forecasts, with the kWh for each year.
    role: noise
    params: {meter_id: {type: integer}}
    sql: |-
      SELECT year, forecast_kwh FROM usage_forecasts WHERE meter_id = :meter_id ORDER BY year
  - name: message_customer
    description: Send a customer a message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: list_homes
    description: List a customer's homes, with their address and region.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS home_id, address, region_id FROM homes WHERE customer_id = :customer_id ORDER BY id

noise_ratio: 0.4
limits: {max_steps: 16, budget: 18}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: m.price@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 40570}
        pick: {where: {address: "43 Kiln Lane"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 19429}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 66731}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 66731}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 49929}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 26767}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 49929, tariff_id: 12416, start_date: "2025-03-17", exit_fee: 74.75}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 40570
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 194.84}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: m.price@example.org}}
      - {tool: list_homes, args: {customer_id: 40570}, pick: {where: {address: "43 Kiln Lane"}}}
      - tool: list_meters
        args: {home_id: 19429}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 66731}}
      - {tool: list_contracts, args: {meter_id: 66731}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 49929}}
      - {tool: list_supply_tariffs, args: {region_id: 26767}}
      - tool: order_switch
        args: {contract_id: 49929, tariff_id: 12416, start_date: "2025-03-17", exit_fee: 74.75}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
      - tool: submit
        args: {answer: 194.84}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: recovery
    note: Tries list_usage_forecasts before list_usage_statements.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: m.price@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 40570}
        pick: {where: {address: "43 Kiln Lane"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 19429}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - {tool: list_usage_forecasts, args: {meter_id: 66731}}
      - tool: list_usage_statements
        args: {meter_id: 66731}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 66731}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 49929}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 26767}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 49929, tariff_id: 12416, start_date: "2025-03-17", exit_fee: 74.75}
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 40570
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 194.84}}
  - type: instructive
    note: Calls suspend_direct_debit in place of order_switch.
    score: 0
    steps:
      - {tool: find_customer, args: {email: m.price@example.org}}
      - {tool: list_homes, args: {customer_id: 40570}, pick: {where: {address: "43 Kiln Lane"}}}
      - tool: list_meters
        args: {home_id: 19429}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 66731}}
      - {tool: list_contracts, args: {meter_id: 66731}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 49929}}
      - {tool: list_supply_tariffs, args: {region_id: 26767}}
      - {tool: suspend_direct_debit, args: {contract_id: 49929}}
      - tool: message_customer
        args:
          customer_id: 40570
          body: Your switch to a cheaper electricity tariff has been ordered.
      - {tool: submit, args: {answer: 194.84}}

rubric:
  - id: switched
    check: state
    weight: 0.4
    sql: |-
      SELECT contract_id, tariff_id, start_date, ROUND(exit_fee, 2) FROM switch_orders
    expect: [[49929, 12416, "2025-03-17", 74.75]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[40570]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 194.84}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: >-
    switch to the cheapest electricity tariff given last year's usage, allowing for the exit fee
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
