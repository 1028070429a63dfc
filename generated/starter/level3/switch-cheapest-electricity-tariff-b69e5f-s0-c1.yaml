# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: switch-cheapest-electricity-tariff-b69e5f-s0-c1
family: switch-cheapest-electricity-tariff-b69e5f
title: Switch a home to the cheapest electricity tariff after the exit fee
kind: workflow
domain: household
complexity: hard
tags: [energy, comparison, switching]

prompt: |-
  arjun.price@example.com wants the cheapest electricity deal for 18 Alder Road. Please switch the active contract on the installed electricity meter there, starting 2025-03-17, to the tariff that costs least over the first year once the exit fee is added. Only open tariffs in that home's region count, and any that need a smart meter only if this meter is one.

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
    (66725, 'Daria Albrecht', 'daria.albrecht@example.net', 1),
    (67893, 'Henrik Rosales', 'henrik.rosales@example.com', 1),
    (70157, 'Arjun Price', 'arjun.price@example.com', 1),
    (70846, 'Arjun Price', 'a.price@example.org', 1);
  INSERT INTO regions (id, name) VALUES
    (56836, 'Yorkshire'),
    (59840, 'South West');
  INSERT INTO suppliers (id, name) VALUES
    (45772, 'Calloway Power'),
    (46648, 'Bondarenko'),
    (49858, 'Fairbairn Energy');
  INSERT INTO articles (topic, title) VALUES
    ('insulation', 'Draught-proofing old windows'),
    ('safety', 'What to do in a power cut'),
    ('heating', 'How to bleed a radiator');
  INSERT INTO helpline_hours (days, opens, closes) VALUES
    ('Saturday', '09:00', '13:00'),
    ('Monday to Friday', '08:30', '18:00');
  INSERT INTO grant_schemes (name, max_amount, closes_on) VALUES
    ('Heat pump grant', 5831.0, '2026-03-27'),
    ('Loft insulation grant', 661.0, '2025-08-29');
  INSERT INTO homes (id, customer_id, region_id, address) VALUES
    (21465, 67893, 59840, 'Orchard Farmhouse'),
    (22919, 66725, 59840, '27 Harbour View'),
    (24627, 70157, 56836, '18 Alder Road'),
    (25237, 67893, 56836, '9 Weavers Court'),
    (27187, 70846, 56836, '43 Kiln Lane');
  INSERT INTO export_tariffs (region_id, name, export_pence_per_kwh) VALUES
    (56836, 'Solar Return', 10.6),
    (56836, 'Rooftop Basic', 3.3),
    (59840, 'Sunshine Export', 11.7);
  INSERT INTO tariffs (id, region_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (14545, 59840, 49858, 'Fairbairn Overnight', 'open', 1, 22.5, 7.5, 38.4),
    (14853, 56836, 49858, 'Fairbairn Light User', 'open', 0, 22.0, 22.0, 16.6),
    (15416, 59840, 45772, 'Calloway Big House', 'open', 0, 17.2, 17.2, 49.4),
    (16535, 59840, 45772, 'Calloway Winter Fix', 'withdrawn', 0, 15.8, 15.8, 33.1),
    (17043, 56836, 46648, 'Bondarenko Steady', 'open', 0, 19.1, 19.1, 39.9),
    (17737, 59840, 46648, 'Bondarenko Home', 'open', 0, 19.6, 19.6, 36.4),
    (18455, 56836, 49858, 'Fairbairn Autumn Fix', 'withdrawn', 0, 15.3, 15.3, 34.3),
    (18942, 56836, 45772, 'Calloway Saver', 'open', 0, 18.2, 18.2, 43.3),
    (19721, 56836, 49858, 'Fairbairn Night Owl', 'open', 1, 21.6, 9.3, 41.4);
  INSERT INTO meters (id, home_id, fuel, status, is_smart) VALUES
    (36987, 24627, 'electricity', 'installed', 0),
    (37702, 21465, 'electricity', 'installed', 0),
    (38051, 22919, 'electricity', 'installed', 1),
    (39209, 25237, 'electricity', 'installed', 0),
    (39606, 22919, 'electricity', 'removed', 0),
    (40080, 27187, 'electricity', 'removed', 0),
    (40776, 24627, 'gas', 'installed', 1),
    (41719, 27187, 'electricity', 'installed', 1),
    (42185, 22919, 'gas', 'installed', 0);
  INSERT INTO appliances (home_id, name, energy_class) VALUES
    (24627, 'Washing machine', 'B'),
    (27187, 'Dishwasher', 'C'),
    (22919, 'Tumble dryer', 'C'),
    (25237, 'Fridge', 'D'),
    (21465, 'Chest freezer', 'E');
  INSERT INTO contracts (id, meter_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day) VALUES
    (29702, 39209, 45772, 'active', 24.6, 24.6, 42.7),
    (30308, 41719, 45772, 'active', 23.5, 14.5, 44.4),
    (31047, 37702, 45772, 'cancelled', 20.9, 20.9, 46.5),
    (31440, 38051, 45772, 'ended', 25.0, 21.2, 37.4),
    (31716, 39209, 49858, 'ended', 26.7, 26.7, 34.1),
    (32251, 36987, 46648, 'active', 22.9, 22.9, 45.6),
    (32817, 36987, 45772, 'ended', 25.7, 25.7, 37.0),
    (33159, 40080, 49858, 'ended', 25.4, 25.4, 35.1),
    (33858, 40776, 49858, 'active', 5.0, 5.0, 23.9),
    (34186, 37702, 46648, 'active', 22.3, 22.3, 40.7),
    (34829, 42185, 49858, 'active', 5.2, 5.2, 23.2),
    (35340, 38051, 46648, 'active', 23.9, 20.5, 43.7);
  INSERT INTO usage_statements (meter_id, year, period, status, day_kwh, night_kwh) VALUES
    (38051, 2024, 'Jul-Dec', 'cancelled', 1725, 580),
    (37702, 2024, 'Jan-Jun', 'cancelled', 1480, 660),
    (39209, 2023, 'Jul-Dec', 'billed', 826, 274),
    (41719, 2024, 'Jan-Jun', 'cancelled', 1610, 930),
    (40080, 2023, 'Jan-Jun', 'billed', 1352, 874),
    (41719, 2024, 'Jan-Jun', 'billed', 1264, 1517),
    (40776, 2024, 'Jul-Dec', 'billed', 4067, 953),
    (36987, 2024, 'Jul-Dec', 'cancelled', 1840, 915),
    (41719, 2024, 'Jul-Dec', 'billed', 1142, 1389),
    (36987, 2023, 'Jul-Dec', 'billed', 1076, 522),
    (38051, 2024, 'Jul-Dec', 'billed', 1087, 319),
    (37702, 2024, 'Jul-Dec', 'billed', 1879, 894),
    (38051, 2024, 'Jan-Jun', 'billed', 1219, 338),
    (36987, 2024, 'Jan-Jun', 'billed', 1123, 547),
    (42185, 2024, 'Jul-Dec', 'billed', 3858, 867),
    (37702, 2023, 'Jul-Dec', 'billed', 1764, 838),
    (36987, 2024, 'Jul-Dec', 'billed', 991, 486),
    (42185, 2024, 'Jan-Jun', 'billed', 4731, 1062),
    (37702, 2024, 'Jan-Jun', 'billed', 2137, 1013),
    (39606, 2023, 'Jan-Jun', 'billed', 1307, 372),
    (39209, 2024, 'Jul-Dec', 'billed', 431, 146),
    (39209, 2024, 'Jan-Jun', 'billed', 478, 163),
    (40776, 2024, 'Jan-Jun', 'billed', 5210, 1184),
    (41719, 2023, 'Jul-Dec', 'billed', 1198, 1046),
    (39209, 2024, 'Jul-Dec', 'cancelled', 1290, 455),
    (38051, 2023, 'Jul-Dec', 'billed', 1153, 351);
  INSERT INTO usage_forecasts (meter_id, year, forecast_kwh) VALUES
    (39209, 2025, 1570),
    (37702, 2025, 5490),
    (38051, 2025, 3260),
    (36987, 2025, 3420),
    (41719, 2025, 5680);
  INSERT INTO exit_fees (contract_id, valid_from, valid_to, same_supplier_fee, other_supplier_fee) VALUES
    (34186, '2024-04-01', '2024-12-31', 19.83, 127.89),
    (33858, '2024-06-01', '2025-12-31', 6.61, 34.4),
    (30308, '2025-04-01', '2025-09-30', 8.36, 30.71),
    (32251, '2024-06-01', '2025-01-31', 17.69, 74.83),
    (34186, '2025-06-01', '2025-11-30', 6.03, 21.96),
    (32251, '2025-07-01', '2025-12-31', 4.86, 15.35),
    (29702, '2024-05-01', '2025-02-28', 13.02, 68.81),
    (32251, '2025-02-01', '2025-06-30', 11.27, 53.26),
    (35340, '2025-05-01', '2025-12-31', 4.28, 18.46),
    (34186, '2025-01-01', '2025-05-31', 13.41, 44.9),
    (30308, '2024-10-01', '2025-03-31', 14.19, 58.12),
    (29702, '2025-03-01', '2025-10-31', 7.19, 24.49),
    (34829, '2024-09-01', '2025-12-31', 8.75, 32.46),
    (35340, '2024-09-01', '2025-04-30', 9.91, 64.14);
  INSERT INTO payments (contract_id, paid_on, amount) VALUES
    (29702, '2025-02-10', 37.82),
    (32251, '2025-02-03', 73.7),
    (34186, '2025-02-10', 122.29),
    (35340, '2025-02-14', 70.32),
    (30308, '2025-02-05', 95.94);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: arjun.price@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 70157}
        pick: {where: {address: "18 Alder Road"}}
        reasoning: Find the right home and its region.
      - tool: list_meters
        args: {home_id: 24627}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 36987}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 36987}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 32251}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 56836}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 32251, tariff_id: 17043, start_date: "2025-03-17", exit_fee: 11.27}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 70157
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 129.12}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: arjun.price@example.com}}
      - {tool: list_homes, args: {customer_id: 70157}, pick: {where: {address: "18 Alder Road"}}}
      - tool: list_meters
        args: {home_id: 24627}
        pick: {where: {fuel: electricity, status: installed}}
      - {tool: list_usage_statements, args: {meter_id: 36987}}
      - {tool: list_contracts, args: {meter_id: 36987}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 32251}}
      - {tool: list_supply_tariffs, args: {region_id: 56836}}
      - tool: order_switch
        args: {contract_id: 32251, tariff_id: 17043, start_date: "2025-03-17", exit_fee: 11.27}
        computed:
          tariff_id: |-
            SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
          exit_fee: |-
            SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
      - tool: submit
        args: {answer: 129.12}
        computed:
          answer: |-
            SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n * (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day - t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to
  - type: recovery
    note: Tries list_appliances before list_meters.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: arjun.price@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_homes
        args: {customer_id: 70157}
        pick: {where: {address: "18 Alder Road"}}
        reasoning: Find the right home and its region.
      - {tool: list_appliances, args: {home_id: 24627}}
      - tool: list_meters
        args: {home_id: 24627}
        pick: {where: {fuel: electricity, status: installed}}
        reasoning: Skip gas and removed meters, and see whether this one is smart.
      - tool: list_usage_statements
        args: {meter_id: 36987}
        reasoning: Get the usage. Cancelled statements and other years do not count.
      - tool: list_contracts
        args: {meter_id: 36987}
        pick: {where: {status: active}}
        reasoning: Get the current supplier and rates.
      - tool: list_exit_fees
        args: {contract_id: 32251}
        reasoning: The fee depends on the date and on the new supplier.
      - tool: list_supply_tariffs
        args: {region_id: 56836}
        reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
      - tool: order_switch
        args: {contract_id: 32251, tariff_id: 17043, start_date: "2025-03-17", exit_fee: 11.27}
        reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
      - tool: message_customer
        args:
          customer_id: 70157
          body: Your switch to a cheaper electricity tariff has been ordered.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 129.12}}
  - type: instructive
    note: Takes the row of list_meters with fuel = 'gas' and status = 'installed'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: arjun.price@example.com}}
      - {tool: list_homes, args: {customer_id: 70157}, pick: {where: {address: "18 Alder Road"}}}
      - {tool: list_meters, args: {home_id: 24627}, pick: {where: {fuel: gas, status: installed}}}
      - {tool: list_usage_statements, args: {meter_id: 40776}}
      - {tool: list_contracts, args: {meter_id: 40776}, pick: {where: {status: active}}}
      - {tool: list_exit_fees, args: {contract_id: 33858}}
      - {tool: list_supply_tariffs, args: {region_id: 56836}}
      - tool: order_switch
        args: {contract_id: 33858, tariff_id: 18942, start_date: "2025-03-17", exit_fee: 34.4}
      - tool: message_customer
        args:
          customer_id: 70157
          body: Your switch to a cheaper electricity tariff has been ordered.
      - {tool: submit, args: {answer: -1611.86}}

rubric:
  - id: switched
    check: state
    weight: 0.4
    sql: |-
      SELECT contract_id, tariff_id, start_date, ROUND(exit_fee, 2) FROM switch_orders
    expect: [[32251, 17043, "2025-03-17", 11.27]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[70157]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 129.12
    after_writes: true
    rests_on: [1123, 547, 991, 486, 22.9, 45.6, "2025-02-01", "2025-06-30"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: >-
    switch to the cheapest electricity tariff given last year's usage, allowing for the exit fee
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
