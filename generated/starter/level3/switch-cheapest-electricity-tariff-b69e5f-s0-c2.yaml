# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: switch-cheapest-electricity-tariff-b69e5f-s0-c2
family: switch-cheapest-electricity-tariff-b69e5f
title: Switch a home to the cheapest electricity tariff after the exit fee
kind: workflow
domain: household
complexity: hard
tags: [energy, comparison, switching]

prompt: |-
  w.price@example.org wants the cheapest electricity deal for 43 Kiln Lane. Please switch the active contract on the installed electricity meter there, starting 2025-03-17, to the tariff that costs least over the first year once the exit fee is added. Only open tariffs in that home's region count, and any that need a smart meter only if this meter is one.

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
    (23208, 'Clara Adeyemi', 'clara.adeyemi@example.com', 1),
    (24635, 'Aiko Lindgren', 'aiko.lindgren@example.net', 1),
    (25561, 'Wesley Price', 'wesley.price@example.com', 1),
    (28066, 'Wesley Price', 'w.price@example.org', 1);
  INSERT INTO regions (id, name) VALUES
    (64692, 'South West'),
    (66674, 'Yorkshire');
  INSERT INTO suppliers (id, name) VALUES
    (40104, 'Fairbairn Energy'),
    (42030, 'Chaudhry Power'),
    (43831, 'Beaumont');
  INSERT INTO articles (topic, title) VALUES
    ('safety', 'What to do in a power cut'),
    ('heating', 'How to bleed a radiator'),
    ('insulation', 'Draught-proofing old windows');
  INSERT INTO helpline_hours (days, opens, closes) VALUES
    ('Saturday', '09:00', '13:00'),
    ('Monday to Friday', '08:30', '18:00');
  INSERT INTO grant_schemes (name, max_amount, closes_on) VALUES
    ('Loft insulation grant', 1146.0, '2025-08-29'),
    ('Heat pump grant', 10114.0, '2026-03-27');
  INSERT INTO homes (id, customer_id, region_id, address) VALUES
    (14744, 28066, 66674, '43 Kiln Lane'),
    (15824, 23208, 64692, 'Orchard Farmhouse'),
    (17057, 24635, 64692, '27 Harbour View'),
    (18345, 25561, 66674, '18 Alder Road'),
    (19588, 23208, 66674, '9 Weavers Court');
  INSERT INTO export_tariffs (region_id, name, export_pence_per_kwh) VALUES
    (66674, 'Solar Return', 18.3),
    (64692, 'Sunshine Export', 20.4),
    (66674, 'Rooftop Basic', 5.8);
  INSERT INTO tariffs (id, region_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (48908, 66674, 42030, 'Chaudhry Saver', 'open', 0, 31.6, 31.6, 75.1),
    (49524, 64692, 43831, 'Beaumont Home', 'open', 0, 34.0, 34.0, 63.1),
    (49887, 66674, 40104, 'Fairbairn Light User', 'open', 0, 38.2, 38.2, 28.9),
    (50676, 66674, 43831, 'Beaumont Steady', 'open', 0, 33.2, 33.2, 69.2),
    (51274, 64692, 42030, 'Chaudhry Winter Fix', 'withdrawn', 0, 27.4, 27.4, 57.4),
    (52413, 64692, 40104, 'Fairbairn Overnight', 'open', 1, 39.0, 12.9, 66.6),
    (52853, 66674, 40104, 'Fairbairn Night Owl', 'open', 1, 37.5, 16.0, 71.7),
    (53190, 66674, 40104, 'Fairbairn Autumn Fix', 'withdrawn', 0, 26.6, 26.6, 59.5),
    (53900, 64692, 42030, 'Chaudhry Big House', 'open', 0, 29.8, 29.8, 85.6);
  INSERT INTO meters (id, home_id, fuel, status, is_smart) VALUES
    (55789, 18345, 'electricity', 'installed', 0),
    (57073, 17057, 'electricity', 'removed', 0),
    (57758, 14744, 'electricity', 'removed', 0),
    (57948, 17057, 'electricity', 'installed', 1),
    (58828, 18345, 'gas', 'installed', 1),
    (59554, 14744, 'electricity', 'installed', 1),
    (59980, 19588, 'electricity', 'installed', 0),
    (60728, 15824, 'electricity', 'installed', 0),
    (61458, 17057, 'gas', 'installed', 0);
  INSERT INTO appliances (home_id, name, energy_class) VALUES
    (17057, 'Tumble dryer', 'C'),
    (14744, 'Dishwasher', 'C'),
    (18345, 'Washing machine', 'B'),
    (19588, 'Fridge', 'D'),
    (15824, 'Chest freezer', 'E');
  INSERT INTO contracts (id, meter_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (31686, 55789, 42030, 'ended', 44.6, 44.6, 64.2),
    (32171, 57948, 42030, 'ended', 43.4, 36.8, 64.9),
    (32826, 60728, 42030, 'cancelled', 36.3, 36.3, 80.6),
    (33442, 61458, 40104, 'active', 9.0, 9.0, 40.3),
    (33927, 57758, 40104, 'ended', 44.1, 44.1, 61.0),
    (34105, 60728, 43831, 'active', 38.7, 38.7, 70.5),
    (34914, 57948, 43831, 'active', 41.5, 35.6, 75.8),
    (35355, 59980, 40104, 'ended', 46.3, 46.3, 59.2),
    (35824, 58828, 40104, 'active', 8.6, 8.6, 41.4),
    (36454, 55789, 43831, 'active', 39.6, 39.6, 79.0),
    (36680, 59554, 42030, 'active', 40.7, 25.2, 77.0),
    (36997, 59980, 42030, 'active', 42.6, 42.6, 74.0);
  INSERT INTO usage_statements (meter_id, year, period, status, day_kwh, night_kwh) VALUES
    (60728, 2024, 'Jul-Dec', 'billed', 1879, 894),
    (60728, 2024, 'Jan-Jun', 'billed', 2137, 1013),
    (60728, 2024, 'Jan-Jun', 'cancelled', 1480, 660),
    (59980, 2024, 'Jul-Dec', 'cancelled', 1290, 455),
    (61458, 2024, 'Jan-Jun', 'billed', 4731, 1062),
    (59554, 2024, 'Jan-Jun', 'billed', 1264, 1517),
    (59554, 2023, 'Jul-Dec', 'billed', 1198, 1046),
    (57948, 2024, 'Jul-Dec', 'cancelled', 1725, 580),
    (59980, 2023, 'Jul-Dec', 'billed', 826, 274),
    (59980, 2024, 'Jul-Dec', 'billed', 431, 146),
    (57073, 2023, 'Jan-Jun', 'billed', 1307, 372),
    (57948, 2023, 'Jul-Dec', 'billed', 1153, 351),
    (55789, 2023, 'Jul-Dec', 'billed', 1076, 522),
    (55789, 2024, 'Jan-Jun', 'billed', 1123, 547),
    (55789, 2024, 'Jul-Dec', 'cancelled', 1840, 915),
    (57758, 2023, 'Jan-Jun', 'billed', 1352, 874),
    (59554, 2024, 'Jan-Jun', 'cancelled', 1610, 930),
    (60728, 2023, 'Jul-Dec', 'billed', 1764, 838),
    (55789, 2024, 'Jul-Dec', 'billed', 991, 486),
    (59980, 2024, 'Jan-Jun', 'billed', 478, 163),
    (58828, 2024, 'Jan-Jun', 'billed', 5210, 1184),
    (58828, 2024, 'Jul-Dec', 'billed', 4067, 953),
    (57948, 2024, 'Jan-Jun', 'billed', 1219, 338),
    (59554, 2024, 'Jul-Dec', 'billed', 1142, 1389),
    (61458, 2024, 'Jul-Dec', 'billed', 3858, 867),
    (57948, 2024, 'Jul-Dec', 'billed', 1087, 319);
  INSERT INTO usage_forecasts (meter_id, year, forecast_kwh) VALUES
    (60728, 2025, 5490),
    (59980, 2025, 1570),
    (57948, 2025, 3260),
    (59554, 2025, 5680),
    (55789, 2025, 3420);
  INSERT INTO exit_fees (contract_id, valid_from, valid_to, same_supplier_fee, other_supplier_fee) VALUES
    (34105, '2025-06-01', '2025-11-30', 10.45, 38.1),
    (36454, '2025-02-01', '2025-06-30', 19.55, 92.37),
    (36680, '2025-04-01', '2025-09-30', 14.5, 53.27),
    (34914, '2024-09-01', '2025-04-30', 17.19, 111.25),
    (36454, '2025-07-01', '2025-12-31', 8.43, 26.63),
    (34105, '2025-01-01', '2025-05-31', 23.26, 77.88),
    (34105, '2024-04-01', '2024-12-31', 34.39, 221.83),
    (36454, '2024-06-01', '2025-01-31', 30.68, 129.8),
    (33442, '2024-09-01', '2025-12-31', 15.17, 56.3),
    (36997, '2025-03-01', '2025-10-31', 12.47, 42.48),
    (36997, '2024-05-01', '2025-02-28', 22.59, 119.34),
    (34914, '2025-05-01', '2025-12-31', 7.42, 32.03),
    (36680, '2024-10-01', '2025-03-31', 24.61, 100.8),
    (35824, '2024-06-01', '2025-12-31', 11.46, 59.67);
  INSERT INTO payments (contract_id, paid_on, amount) VALUES
    (36680, '2025-02-05', 166.41),
    (34105, '2025-02-10', 212.12),
    (34914, '2025-02-14', 121.97),
    (36997, '2025-02-10', 65.61),
    (36454, '2025-02-03', 127.84);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: w.price@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 28066}
        pick: {where: {address: "43 Kiln Lane"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 14744}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 59554}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 59554}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 36680}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 66674}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 36680, tariff_id: 52853, start_date: "2025-03-17", exit_fee: 100.8}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 28066
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 262.89}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: w.price@example.org}}
      - {tool: list_homes, args: {customer_id: 28066}, pick: {where: {address: "43 Kiln Lane"}}}
      - tool: list_meters
        args: {home_id: 14744}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 59554}}
      - {tool: list_contracts, args: {meter_id: 59554}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 36680}}
      - {tool: list_supply_tariffs, args: {region_id: 66674}}
      - tool: order_switch
        args: {contract_id: 36680, tariff_id: 52853, start_date: "2025-03-17", exit_fee: 100.8}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
      - tool: submit
        args: {answer: 262.89}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: recovery
    note: Tries list_usage_forecasts before list_usage_statements.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: w.price@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 28066}
        pick: {where: {address: "43 Kiln Lane"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 14744}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - {tool: list_usage_forecasts, args: {meter_id: 59554}}
      - tool: list_usage_statements
        args: {meter_id: 59554}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 59554}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 36680}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 66674}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 36680, tariff_id: 52853, start_date: "2025-03-17", exit_fee: 100.8}
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 28066
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 262.89}}
  - type: instructive
    note: Calls suspend_direct_debit in place of order_switch.
    score: 0
    steps:
      - {tool: find_customer, args: {email: w.price@example.org}}
      - {tool: list_homes, args: {customer_id: 28066}, pick: {where: {address: "43 Kiln Lane"}}}
      - tool: list_meters
        args: {home_id: 14744}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 59554}}
      - {tool: list_contracts, args: {meter_id: 59554}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 36680}}
      - {tool: list_supply_tariffs, args: {region_id: 66674}}
      - {tool: suspend_direct_debit, args: {contract_id: 36680}}
      - tool: message_customer
        args:
          customer_id: 28066
          body: Your switch to a cheaper electricity tariff has been ordered.
      - {tool: submit, args: {answer: 262.89}}

rubric:
  - id: switched
    check: state
    weight: 0.4
    sql: |-
      SELECT contract_id, tariff_id, start_date, ROUND(exit_fee, 2) FROM switch_orders
    expect: [[36680, 52853, "2025-03-17", 100.8]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[28066]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 262.89
    after_writes: true
    rests_on: [1, 1264, 1517, 1142, 1389, 40.7, 25.2, 77]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: >-
    switch to the cheapest electricity tariff given last year's usage, allowing for the exit fee
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
