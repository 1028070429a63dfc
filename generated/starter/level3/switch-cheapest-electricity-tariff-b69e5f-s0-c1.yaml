# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: switch-cheapest-electricity-tariff-b69e5f-s0-c1
family: switch-cheapest-electricity-tariff-b69e5f
title: Switch a home to the cheapest electricity tariff after the exit fee
kind: workflow
domain: household
complexity: hard
tags: [energy, comparison, switching]

prompt: |-
  megan.price@example.com wants the cheapest electricity deal for 18 Alder Road. Please switch the active contract on the installed electricity meter there, starting 2025-03-17, to the tariff that costs least over the first year once the exit fee is added. Only open tariffs in that home's region count, and any that need a smart meter only if this meter is one.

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
    (32864, 'Megan Price', 'megan.price@example.com', 1),
    (34486, 'Megan Price', 'm.price@example.org', 1),
    (34677, 'Tariq Mahmood', 'tariq.mahmood@example.com', 1),
    (37161, 'Ines Okafor', 'ines.okafor@example.net', 1);
  INSERT INTO regions (id, name) VALUES
    (22480, 'Yorkshire'),
    (22646, 'South West');
  INSERT INTO suppliers (id, name) VALUES
    (41994, 'Brightwell'),
    (44546, 'Calder Power'),
    (46377, 'Fenland Energy');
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
    (65531, 32864, 22480, '18 Alder Road'),
    (66430, 34486, 22480, '43 Kiln Lane'),
    (67765, 34677, 22480, '9 Weavers Court'),
    (68834, 34677, 22646, 'Orchard Farmhouse'),
    (69909, 37161, 22646, '27 Harbour View');
  INSERT INTO export_tariffs (region_id, name, export_pence_per_kwh) VALUES
    (22480, 'Solar Return', 13.6),
    (22480, 'Rooftop Basic', 4.3),
    (22646, 'Sunshine Export', 15.1);
  INSERT INTO tariffs (id, region_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (58129, 22480, 41994, 'Brightwell Steady', 'open', 0, 24.6, 24.6, 51.3),
    (58607, 22480, 44546, 'Calder Saver', 'open', 0, 23.4, 23.4, 55.7),
    (59131, 22480, 46377, 'Fenland Night Owl', 'open', 1, 27.8, 11.9, 53.2),
    (60016, 22480, 46377, 'Fenland Autumn Fix', 'withdrawn', 0, 19.7, 19.7, 44.1),
    (60585, 22480, 46377, 'Fenland Light User', 'open', 0, 28.3, 28.3, 21.4),
    (61272, 22646, 41994, 'Brightwell Home', 'open', 0, 25.2, 25.2, 46.8),
    (61590, 22646, 44546, 'Calder Big House', 'open', 0, 22.1, 22.1, 63.5),
    (62537, 22646, 46377, 'Fenland Overnight', 'open', 1, 28.9, 9.6, 49.4),
    (63475, 22646, 44546, 'Calder Winter Fix', 'withdrawn', 0, 20.3, 20.3, 42.6);
  INSERT INTO meters (id, home_id, fuel, status, is_smart) VALUES
    (12240, 65531, 'gas', 'installed', 1),
    (13152, 65531, 'electricity', 'installed', 0),
    (14218, 66430, 'electricity', 'removed', 0),
    (14590, 66430, 'electricity', 'installed', 1),
    (15218, 67765, 'electricity', 'installed', 0),
    (16220, 68834, 'electricity', 'installed', 0),
    (16244, 69909, 'electricity', 'removed', 0),
    (17373, 69909, 'electricity', 'installed', 1),
    (17727, 69909, 'gas', 'installed', 0);
  INSERT INTO appliances (home_id, name, energy_class) VALUES
    (65531, 'Washing machine', 'B'),
    (66430, 'Dishwasher', 'C'),
    (67765, 'Fridge', 'D'),
    (68834, 'Chest freezer', 'E'),
    (69909, 'Tumble dryer', 'C');
  INSERT INTO contracts (id, meter_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (50677, 12240, 46377, 'active', 6.4, 6.4, 30.7),
    (51481, 13152, 44546, 'ended', 33.1, 33.1, 47.6),
    (51658, 13152, 41994, 'active', 29.4, 29.4, 58.6),
    (52545, 14218, 46377, 'ended', 32.7, 32.7, 45.2),
    (53024, 14590, 44546, 'active', 30.2, 18.7, 57.1),
    (53458, 15218, 46377, 'ended', 34.3, 34.3, 43.9),
    (53887, 15218, 44546, 'active', 31.6, 31.6, 54.9),
    (54294, 16220, 41994, 'active', 28.7, 28.7, 52.3),
    (54701, 16220, 44546, 'cancelled', 26.9, 26.9, 59.8),
    (55315, 17373, 44546, 'ended', 32.2, 27.3, 48.1),
    (56040, 17373, 41994, 'active', 30.8, 26.4, 56.2),
    (56164, 17727, 46377, 'active', 6.7, 6.7, 29.9);
  INSERT INTO usage_statements (meter_id, year, period, status, day_kwh, night_kwh) VALUES
    (12240, 2024, 'Jan-Jun', 'billed', 5210, 1184),
    (12240, 2024, 'Jul-Dec', 'billed', 4067, 953),
    (13152, 2023, 'Jul-Dec', 'billed', 1076, 522),
    (13152, 2024, 'Jan-Jun', 'billed', 1123, 547),
    (13152, 2024, 'Jul-Dec', 'cancelled', 1840, 915),
    (13152, 2024, 'Jul-Dec', 'billed', 991, 486),
    (14218, 2023, 'Jan-Jun', 'billed', 1352, 874),
    (14590, 2023, 'Jul-Dec', 'billed', 1198, 1046),
    (14590, 2024, 'Jan-Jun', 'cancelled', 1610, 930),
    (14590, 2024, 'Jan-Jun', 'billed', 1264, 1517),
    (14590, 2024, 'Jul-Dec', 'billed', 1142, 1389),
    (15218, 2023, 'Jul-Dec', 'billed', 826, 274),
    (15218, 2024, 'Jan-Jun', 'billed', 478, 163),
    (15218, 2024, 'Jul-Dec', 'cancelled', 1290, 455),
    (15218, 2024, 'Jul-Dec', 'billed', 431, 146),
    (16220, 2023, 'Jul-Dec', 'billed', 1764, 838),
    (16220, 2024, 'Jan-Jun', 'cancelled', 1480, 660),
    (16220, 2024, 'Jan-Jun', 'billed', 2137, 1013),
    (16220, 2024, 'Jul-Dec', 'billed', 1879, 894),
    (16244, 2023, 'Jan-Jun', 'billed', 1307, 372),
    (17373, 2023, 'Jul-Dec', 'billed', 1153, 351),
    (17373, 2024, 'Jan-Jun', 'billed', 1219, 338),
    (17373, 2024, 'Jul-Dec', 'cancelled', 1725, 580),
    (17373, 2024, 'Jul-Dec', 'billed', 1087, 319),
    (17727, 2024, 'Jan-Jun', 'billed', 4731, 1062),
    (17727, 2024, 'Jul-Dec', 'billed', 3858, 867);
  INSERT INTO usage_forecasts (meter_id, year, forecast_kwh) VALUES
    (13152, 2025, 3420),
    (14590, 2025, 5680),
    (15218, 2025, 1570),
    (16220, 2025, 5490),
    (17373, 2025, 3260);
  INSERT INTO exit_fees (contract_id, valid_from, valid_to, same_supplier_fee, other_supplier_fee) VALUES
    (50677, '2024-06-01', '2025-12-31', 8.5, 44.25),
    (51658, '2024-06-01', '2025-01-31', 22.75, 96.25),
    (51658, '2025-02-01', '2025-06-30', 14.5, 68.5),
    (51658, '2025-07-01', '2025-12-31', 6.25, 19.75),
    (53024, '2024-10-01', '2025-03-31', 18.25, 74.75),
    (53024, '2025-04-01', '2025-09-30', 10.75, 39.5),
    (53887, '2024-05-01', '2025-02-28', 16.75, 88.5),
    (53887, '2025-03-01', '2025-10-31', 9.25, 31.5),
    (54294, '2024-04-01', '2024-12-31', 25.5, 164.5),
    (54294, '2025-01-01', '2025-05-31', 17.25, 57.75),
    (54294, '2025-06-01', '2025-11-30', 7.75, 28.25),
    (56040, '2024-09-01', '2025-04-30', 12.75, 82.5),
    (56040, '2025-05-01', '2025-12-31', 5.5, 23.75),
    (56164, '2024-09-01', '2025-12-31', 11.25, 41.75);
  INSERT INTO payments (contract_id, paid_on, amount) VALUES
    (51658, '2025-02-03', 94.8),
    (53024, '2025-02-05', 123.4),
    (53887, '2025-02-10', 48.65),
    (54294, '2025-02-10', 157.3),
    (56040, '2025-02-14', 90.45);

tools:
  - name: list_supply_tariffs
    description: List a region's electricity supply tariffs, with their terms and rates.
    role: required
    params: {region_id: {type: integer}}
    sql: |-
      SELECT id AS tariff_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM tariffs WHERE region_id = :region_id ORDER BY id
  - name: message_customer
    description: Send a customer a message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_appliances
    description: List a home's appliances, with their energy class.
    role: noise
    params: {home_id: {type: integer}}
    sql: |-
      SELECT name, energy_class FROM appliances WHERE home_id = :home_id ORDER BY name
  - name: list_homes
    description: List a customer's homes, with their address and region.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS home_id, address, region_id FROM homes WHERE customer_id = :customer_id ORDER BY id
  - name: list_articles
    description: List the home advice articles, with their topic and title.
    role: noise
    sql: |-
      SELECT topic, title FROM articles ORDER BY topic
  - name: disconnect_meter
    description: Disconnect a meter from the supply network.
    role: noise
    cost: 2
    params: {meter_id: {type: integer}}
    sql: |-
      UPDATE meters SET status = 'disconnected' WHERE id = :meter_id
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
  - name: close_account
    description: Close a customer's account with the switching service.
    role: noise
    cost: 2
    params: {customer_id: {type: integer}}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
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
  - name: list_meters
    description: List a home's meters, with their fuel, status and smart capability.
    role: required
    params: {home_id: {type: integer}}
    sql: |-
      SELECT id AS meter_id, fuel, status, is_smart FROM meters WHERE home_id = :home_id ORDER BY id
  - name: list_exit_fees
    description: List a contract's exit fees in pounds, by date of leaving.
    role: required
    params: {contract_id: {type: integer}}
    sql: |-
      SELECT valid_from, valid_to, same_supplier_fee, other_supplier_fee FROM exit_fees WHERE contract_id = :contract_id ORDER BY valid_from
  - name: list_grant_schemes
    description: List home improvement grants, with their limit and closing date.
    role: noise
    sql: |-
      SELECT name, max_amount, closes_on FROM grant_schemes ORDER BY name
  - name: list_contracts
    description: List a meter's contracts, with their supplier, status and rates.
    role: required
    params: {meter_id: {type: integer}}
    sql: |-
      SELECT id AS contract_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM contracts WHERE meter_id = :meter_id ORDER BY id

noise_ratio: 0.4
limits: {max_steps: 16, budget: 18}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: megan.price@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 32864}
        pick: {where: {address: "18 Alder Road"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 65531}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 13152}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 13152}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 51658}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 22480}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 51658, tariff_id: 58129, start_date: "2025-03-17", exit_fee: 14.5}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 32864
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 163.2}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: megan.price@example.com}}
      - {tool: list_homes, args: {customer_id: 32864}, pick: {where: {address: "18 Alder Road"}}}
      - tool: list_meters
        args: {home_id: 65531}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 13152}}
      - {tool: list_contracts, args: {meter_id: 13152}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 51658}}
      - {tool: list_supply_tariffs, args: {region_id: 22480}}
      - tool: order_switch
        args: {contract_id: 51658, tariff_id: 58129, start_date: "2025-03-17", exit_fee: 14.5}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
      - tool: submit
        args: {answer: 163.2}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: recovery
    note: Tries list_appliances before list_meters.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: megan.price@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 32864}
        pick: {where: {address: "18 Alder Road"}}
        reasoning: Find the right home and its region.
      - {tool: list_appliances, args: {home_id: 65531}}
      - tool: list_meters
        args: {home_id: 65531}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 13152}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 13152}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 51658}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 22480}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 51658, tariff_id: 58129, start_date: "2025-03-17", exit_fee: 14.5}
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 32864
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 163.2}}
  - type: instructive
    note: Takes the row of list_meters with fuel = 'gas' and status = 'installed'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: megan.price@example.com}}
      - {tool: list_homes, args: {customer_id: 32864}, pick: {where: {address: "18 Alder Road"}}}
      - {tool: list_meters, args: {home_id: 65531}, pick: {where: {fuel: gas, status: installed}}}
      - {tool: list_usage_statements, args: {meter_id: 12240}}
      - {tool: list_contracts, args: {meter_id: 12240}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 50677}}
      - {tool: list_supply_tariffs, args: {region_id: 22480}}
      - tool: order_switch
        args: {contract_id: 50677, tariff_id: 58607, start_date: "2025-03-17", exit_fee: 44.25}
      - tool: message_customer
        args:
          customer_id: 32864
          body: Your switch to a cheaper electricity tariff has been ordered.
      - {tool: submit, args: {answer: -2075.88}}

rubric:
  - id: switched
    check: state
    weight: 0.4
    sql: |-
      SELECT contract_id, tariff_id, start_date, ROUND(exit_fee, 2) FROM switch_orders
    expect: [[51658, 58129, "2025-03-17", 14.5]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[32864]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 163.2}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: >-
    switch to the cheapest electricity tariff given last year's usage, allowing for the exit fee
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
