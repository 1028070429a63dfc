# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: switch-cheapest-electricity-tariff-b69e5f
complexity: hard

provenance:
  scenario: >-
    switch to the cheapest electricity tariff given last year's usage, allowing for the exit fee
  model: model-written
  prompt_version: d9ab5d73

name: switch-cheapest-electricity-tariff
title: Switch a home to the cheapest electricity tariff after the exit fee
domain: household
tags: [energy, comparison, switching]

seed_sql: |-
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
  INSERT INTO customers VALUES (101, 'Megan Price', 'megan.price@example.com', 1), (102, 'Megan Price', 'm.price@example.org', 1), (103, 'Tariq Mahmood', 'tariq.mahmood@example.com', 1), (104, 'Ines Okafor', 'ines.okafor@example.net', 1);
  INSERT INTO regions VALUES (201, 'Yorkshire'), (202, 'South West');
  INSERT INTO suppliers VALUES (301, 'Brightwell'), (302, 'Calder Power'), (303, 'Fenland Energy');
  INSERT INTO homes VALUES (401, 101, 201, '18 Alder Road'), (402, 102, 201, '43 Kiln Lane'), (403, 103, 201, '9 Weavers Court'), (404, 103, 202, 'Orchard Farmhouse'), (405, 104, 202, '27 Harbour View');
  INSERT INTO meters VALUES (501, 401, 'gas', 'installed', 1), (502, 401, 'electricity', 'installed', 0), (503, 402, 'electricity', 'removed', 0), (504, 402, 'electricity', 'installed', 1), (505, 403, 'electricity', 'installed', 0), (506, 404, 'electricity', 'installed', 0), (507, 405, 'electricity', 'removed', 0), (508, 405, 'electricity', 'installed', 1), (509, 405, 'gas', 'installed', 0);
  INSERT INTO contracts VALUES (601, 501, 303, 'active', 6.4, 6.4, 30.7), (602, 502, 302, 'ended', 33.1, 33.1, 47.6), (603, 502, 301, 'active', 29.4, 29.4, 58.6), (604, 503, 303, 'ended', 32.7, 32.7, 45.2), (605, 504, 302, 'active', 30.2, 18.7, 57.1), (606, 505, 303, 'ended', 34.3, 34.3, 43.9), (607, 505, 302, 'active', 31.6, 31.6, 54.9), (608, 506, 301, 'active', 28.7, 28.7, 52.3), (609, 506, 302, 'cancelled', 26.9, 26.9, 59.8), (610, 508, 302, 'ended', 32.2, 27.3, 48.1), (611, 508, 301, 'active', 30.8, 26.4, 56.2), (612, 509, 303, 'active', 6.7, 6.7, 29.9);
  INSERT INTO tariffs VALUES (701, 201, 301, 'Brightwell Steady', 'open', 0, 24.6, 24.6, 51.3), (702, 201, 302, 'Calder Saver', 'open', 0, 23.4, 23.4, 55.7), (703, 201, 303, 'Fenland Night Owl', 'open', 1, 27.8, 11.9, 53.2), (704, 201, 303, 'Fenland Autumn Fix', 'withdrawn', 0, 19.7, 19.7, 44.1), (705, 201, 303, 'Fenland Light User', 'open', 0, 28.3, 28.3, 21.4), (706, 202, 301, 'Brightwell Home', 'open', 0, 25.2, 25.2, 46.8), (707, 202, 302, 'Calder Big House', 'open', 0, 22.1, 22.1, 63.5), (708, 202, 303, 'Fenland Overnight', 'open', 1, 28.9, 9.6, 49.4), (709, 202, 302, 'Calder Winter Fix', 'withdrawn', 0, 20.3, 20.3, 42.6);
  INSERT INTO usage_statements VALUES (501, 2024, 'Jan-Jun', 'billed', 5210, 1184), (501, 2024, 'Jul-Dec', 'billed', 4067, 953), (502, 2023, 'Jul-Dec', 'billed', 1076, 522), (502, 2024, 'Jan-Jun', 'billed', 1123, 547), (502, 2024, 'Jul-Dec', 'cancelled', 1840, 915), (502, 2024, 'Jul-Dec', 'billed', 991, 486), (503, 2023, 'Jan-Jun', 'billed', 1352, 874), (504, 2023, 'Jul-Dec', 'billed', 1198, 1046), (504, 2024, 'Jan-Jun', 'cancelled', 1610, 930), (504, 2024, 'Jan-Jun', 'billed', 1264, 1517), (504, 2024, 'Jul-Dec', 'billed', 1142, 1389), (505, 2023, 'Jul-Dec', 'billed', 826, 274), (505, 2024, 'Jan-Jun', 'billed', 478, 163), (505, 2024, 'Jul-Dec', 'cancelled', 1290, 455), (505, 2024, 'Jul-Dec', 'billed', 431, 146), (506, 2023, 'Jul-Dec', 'billed', 1764, 838), (506, 2024, 'Jan-Jun', 'cancelled', 1480, 660), (506, 2024, 'Jan-Jun', 'billed', 2137, 1013), (506, 2024, 'Jul-Dec', 'billed', 1879, 894), (507, 2023, 'Jan-Jun', 'billed', 1307, 372), (508, 2023, 'Jul-Dec', 'billed', 1153, 351), (508, 2024, 'Jan-Jun', 'billed', 1219, 338), (508, 2024, 'Jul-Dec', 'cancelled', 1725, 580), (508, 2024, 'Jul-Dec', 'billed', 1087, 319), (509, 2024, 'Jan-Jun', 'billed', 4731, 1062), (509, 2024, 'Jul-Dec', 'billed', 3858, 867);
  INSERT INTO exit_fees VALUES (601, '2024-06-01', '2025-12-31', 8.5, 44.25), (603, '2024-06-01', '2025-01-31', 22.75, 96.25), (603, '2025-02-01', '2025-06-30', 14.5, 68.5), (603, '2025-07-01', '2025-12-31', 6.25, 19.75), (605, '2024-10-01', '2025-03-31', 18.25, 74.75), (605, '2025-04-01', '2025-09-30', 10.75, 39.5), (607, '2024-05-01', '2025-02-28', 16.75, 88.5), (607, '2025-03-01', '2025-10-31', 9.25, 31.5), (608, '2024-04-01', '2024-12-31', 25.5, 164.5), (608, '2025-01-01', '2025-05-31', 17.25, 57.75), (608, '2025-06-01', '2025-11-30', 7.75, 28.25), (611, '2024-09-01', '2025-04-30', 12.75, 82.5), (611, '2025-05-01', '2025-12-31', 5.5, 23.75), (612, '2024-09-01', '2025-12-31', 11.25, 41.75);
  INSERT INTO export_tariffs VALUES (201, 'Solar Return', 13.6), (201, 'Rooftop Basic', 4.3), (202, 'Sunshine Export', 15.1);
  INSERT INTO usage_forecasts VALUES (502, 2025, 3420), (504, 2025, 5680), (505, 2025, 1570), (506, 2025, 5490), (508, 2025, 3260);
  INSERT INTO payments VALUES (603, '2025-02-03', 94.8), (605, '2025-02-05', 123.4), (607, '2025-02-10', 48.65), (608, '2025-02-10', 157.3), (611, '2025-02-14', 90.45);
  INSERT INTO appliances VALUES (401, 'Washing machine', 'B'), (402, 'Dishwasher', 'C'), (403, 'Fridge', 'D'), (404, 'Chest freezer', 'E'), (405, 'Tumble dryer', 'C');
  INSERT INTO articles VALUES ('heating', 'How to bleed a radiator'), ('insulation', 'Draught-proofing old windows'), ('safety', 'What to do in a power cut');
  INSERT INTO helpline_hours VALUES ('Monday to Friday', '08:30', '18:00'), ('Saturday', '09:00', '13:00');
  INSERT INTO grant_schemes VALUES ('Loft insulation grant', 850, '2025-08-29'), ('Heat pump grant', 7500, '2026-03-27');
  CREATE VIEW annual_usage AS SELECT meter_id, SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM usage_statements WHERE year = 2024 AND status = 'billed' GROUP BY meter_id;
  CREATE VIEW switch_options AS SELECT m.home_id AS home_id, c.id AS contract_id, t.id AS tariff_id, '2025-03-17' AS switch_date, CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END AS exit_fee, (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 AS new_cost, (u.d * c.day_pence_per_kwh + u.n * c.night_pence_per_kwh + 365 * c.standing_pence_per_day) / 100.0 AS old_cost FROM meters m JOIN homes h ON h.id = m.home_id JOIN annual_usage u ON u.meter_id = m.id JOIN contracts c ON c.meter_id = m.id AND c.status = 'active' JOIN exit_fees f ON f.contract_id = c.id AND '2025-03-17' BETWEEN f.valid_from AND f.valid_to JOIN tariffs t ON t.region_id = h.region_id AND t.status = 'open' AND t.needs_smart_meter <= m.is_smart WHERE m.fuel = 'electricity' AND m.status = 'installed';

tools:
  - name: find_customer
    description: Find a customer by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_homes
    description: List a customer's homes, with their address and region.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS home_id, address, region_id FROM homes WHERE customer_id = :customer_id ORDER BY id
  - name: list_meters
    description: List a home's meters, with their fuel, status and smart capability.
    params:
      - {name: home_id, type: integer}
    sql: |-
      SELECT id AS meter_id, fuel, status, is_smart FROM meters WHERE home_id = :home_id ORDER BY id
  - name: list_usage_statements
    description: List a meter's usage statements, with day and night kWh.
    params:
      - {name: meter_id, type: integer}
    sql: |-
      SELECT year, period, status, day_kwh, night_kwh FROM usage_statements WHERE meter_id = :meter_id ORDER BY year, period, status
  - name: list_contracts
    description: List a meter's contracts, with their supplier, status and rates.
    params:
      - {name: meter_id, type: integer}
    sql: |-
      SELECT id AS contract_id, supplier_id, status, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM contracts WHERE meter_id = :meter_id ORDER BY id
  - name: list_exit_fees
    description: List a contract's exit fees in pounds, by date of leaving.
    params:
      - {name: contract_id, type: integer}
    sql: |-
      SELECT valid_from, valid_to, same_supplier_fee, other_supplier_fee FROM exit_fees WHERE contract_id = :contract_id ORDER BY valid_from
  - name: list_supply_tariffs
    description: List a region's electricity supply tariffs, with their terms and rates.
    params:
      - {name: region_id, type: integer}
    sql: |-
      SELECT id AS tariff_id, supplier_id, name, status, needs_smart_meter, day_pence_per_kwh, night_pence_per_kwh, standing_pence_per_day FROM tariffs WHERE region_id = :region_id ORDER BY id
  - name: order_switch
    description: Order a switch that replaces a contract with a new tariff and settles the exit fee.
    params:
      - {name: contract_id, type: integer}
      - {name: tariff_id, type: integer}
      - {name: start_date, type: string, description: YYYY-MM-DD}
      - {name: exit_fee, type: number, description: In pounds.}
    sql: |-
      INSERT INTO switch_orders VALUES (:contract_id, :tariff_id, :start_date, :exit_fee)
  - name: message_customer
    description: Send a customer a message.
    params:
      - {name: customer_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)

distractors:
  - name: list_export_tariffs
    description: List a region's solar export tariffs, with the rates they pay.
    params:
      - {name: region_id, type: integer}
    sql: |-
      SELECT name, export_pence_per_kwh FROM export_tariffs WHERE region_id = :region_id ORDER BY name
  - name: list_usage_forecasts
    description: List a meter's usage forecasts, with the kWh for each year.
    params:
      - {name: meter_id, type: integer}
    sql: |-
      SELECT year, forecast_kwh FROM usage_forecasts WHERE meter_id = :meter_id ORDER BY year
  - name: list_payments
    description: List a contract's payments in pounds, by date of payment.
    params:
      - {name: contract_id, type: integer}
    sql: |-
      SELECT paid_on, amount FROM payments WHERE contract_id = :contract_id ORDER BY paid_on
  - name: list_appliances
    description: List a home's appliances, with their energy class.
    params:
      - {name: home_id, type: integer}
    sql: |-
      SELECT name, energy_class FROM appliances WHERE home_id = :home_id ORDER BY name
  - name: suspend_direct_debit
    description: Suspend the direct debit on a contract and put it on hold.
    params:
      - {name: contract_id, type: integer}
    sql: |-
      UPDATE contracts SET status = 'on_hold' WHERE id = :contract_id
  - name: disconnect_meter
    description: Disconnect a meter from the supply network.
    params:
      - {name: meter_id, type: integer}
    sql: |-
      UPDATE meters SET status = 'disconnected' WHERE id = :meter_id
  - name: close_account
    description: Close a customer's account with the switching service.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: list_articles
    description: List the home advice articles, with their topic and title.
    sql: |-
      SELECT topic, title FROM articles ORDER BY topic
  - name: list_helpline_hours
    description: List the helpline's opening hours through the week.
    sql: |-
      SELECT days, opens, closes FROM helpline_hours ORDER BY days
  - name: list_grant_schemes
    description: List home improvement grants, with their limit and closing date.
    sql: |-
      SELECT name, max_amount, closes_on FROM grant_schemes ORDER BY name

cases_sql: |-
  SELECT cu.email, h.address, o.switch_date, cu.id AS customer_id, o.contract_id, o.tariff_id, o.exit_fee, ROUND(o.old_cost - o.new_cost - o.exit_fee, 2) AS saving FROM switch_options o JOIN homes h ON h.id = o.home_id JOIN customers cu ON cu.id = h.customer_id WHERE o.tariff_id = (SELECT x.tariff_id FROM switch_options x WHERE x.contract_id = o.contract_id ORDER BY x.new_cost + x.exit_fee LIMIT 1) ORDER BY h.id

request: |-
  {email} wants the cheapest electricity deal for {address}. Please switch the active contract on the installed electricity meter there, starting {switch_date}, to the tariff that costs least over the first year once the exit fee is added. Only open tariffs in that home's region count, and any that need a smart meter only if this meter is one.

  Price a year as the day and night usage on the meter's billed 2024 statements, plus 365 days of standing charge. Use the exit fee in force on the switch date, bearing in mind that it depends on whether they stay with the same supplier, and put that fee on the order.

  Then tell me how much they save in that first year, after the exit fee, against their active contract priced the same way. Just the amount in pounds, rounded to the penny at the end. A quick message to them would be nice, but isn't essential.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the email address.
  - tool: list_homes
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: address, source: slot, value: address}
    reasoning: Find the right home and its region.
  - tool: list_meters
    args:
      - {name: home_id, source: cell, value: step2.home_id}
    pick:
      where:
        - {name: fuel, source: literal, value: electricity}
        - {name: status, source: literal, value: installed}
    reasoning: Skip gas and removed meters, and see whether this one is smart.
  - tool: list_usage_statements
    args:
      - {name: meter_id, source: cell, value: step3.meter_id}
    reasoning: Get the usage. Cancelled statements and other years do not count.
  - tool: list_contracts
    args:
      - {name: meter_id, source: cell, value: step3.meter_id}
    pick:
      where:
        - {name: status, source: literal, value: active}
    reasoning: Get the current supplier and rates.
  - tool: list_exit_fees
    args:
      - {name: contract_id, source: cell, value: step5.contract_id}
    reasoning: The fee depends on the date and on the new supplier.
  - tool: list_supply_tariffs
    args:
      - {name: region_id, source: cell, value: step2.region_id}
    reasoning: Get the region's tariffs, some of which are withdrawn or need a smart meter.
  - tool: order_switch
    args:
      - {name: contract_id, source: cell, value: step5.contract_id}
      - name: tariff_id
        source: query
        value: >-
          SELECT t.tariff_id FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS d,
          SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE t.status =
          'open' AND t.needs_smart_meter <= m.is_smart AND :switch_date BETWEEN f.valid_from AND
          f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n * t.night_pence_per_kwh + 365 *
          t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id = c.supplier_id THEN
          f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
      - {name: start_date, source: slot, value: switch_date}
      - name: exit_fee
        source: query
        value: >-
          SELECT CASE WHEN t.supplier_id = c.supplier_id THEN f.same_supplier_fee ELSE
          f.other_supplier_fee END FROM step7 t, step3 m, step5 c, step6 f, (SELECT SUM(day_kwh) AS
          d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status = 'billed') u WHERE
          t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND :switch_date BETWEEN
          f.valid_from AND f.valid_to ORDER BY (u.d * t.day_pence_per_kwh + u.n *
          t.night_pence_per_kwh + 365 * t.standing_pence_per_day) / 100.0 + CASE WHEN t.supplier_id
          = c.supplier_id THEN f.same_supplier_fee ELSE f.other_supplier_fee END LIMIT 1
    reasoning: Order the eligible tariff with the lowest yearly cost plus exit fee.
  - tool: message_customer
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
      - name: body
        source: literal
        value: Your switch to a cheaper electricity tariff has been ordered.
    optional: true
    reasoning: Let them know.

goals:
  - id: switched
    sql: |-
      SELECT contract_id, tariff_id, start_date, ROUND(exit_fee, 2) FROM switch_orders
    expect_sql: |-
      SELECT :contract_id, :tariff_id, :switch_date, ROUND(:exit_fee, 2)
  - id: told
    sql: |-
      SELECT customer_id FROM messages
    expect_sql: |-
      SELECT :customer_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(MAX((u.d * (c.day_pence_per_kwh - t.day_pence_per_kwh) + u.n *
    (c.night_pence_per_kwh - t.night_pence_per_kwh) + 365 * (c.standing_pence_per_day -
    t.standing_pence_per_day)) / 100.0 - CASE WHEN t.supplier_id = c.supplier_id THEN
    f.same_supplier_fee ELSE f.other_supplier_fee END), 2) FROM step7 t, step3 m, step5 c, step6 f,
    (SELECT SUM(day_kwh) AS d, SUM(night_kwh) AS n FROM step4 WHERE year = 2024 AND status =
    'billed') u WHERE t.status = 'open' AND t.needs_smart_meter <= m.is_smart AND :switch_date
    BETWEEN f.valid_from AND f.valid_to
  expect_sql: |-
    SELECT :saving

vary:
  people: [customers.name]
  firms: [suppliers.name]
  amounts:
    - contracts.day_pence_per_kwh
    - contracts.night_pence_per_kwh
    - contracts.standing_pence_per_day
    - tariffs.day_pence_per_kwh
    - tariffs.night_pence_per_kwh
    - tariffs.standing_pence_per_day
    - exit_fees.same_supplier_fee
    - exit_fees.other_supplier_fee
    - export_tariffs.export_pence_per_kwh
    - payments.amount
    - grant_schemes.max_amount
  shuffle:
    - customers
    - regions
    - suppliers
    - homes
    - meters
    - contracts
    - tariffs
    - usage_statements
    - exit_fees
    - export_tariffs
    - usage_forecasts
    - payments
    - appliances
    - articles
    - helpline_hours
    - grant_schemes
