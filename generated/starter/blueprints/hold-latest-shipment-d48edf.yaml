# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: hold-latest-shipment-d48edf
complexity: easy

provenance:
  scenario: put a hold on the latest shipment to a customer
  model: model-written
  prompt_version: d9ab5d73

name: hold-latest-shipment
title: Put a customer's latest shipment on hold
domain: logistics
tags: [shipping, hold]

seed_sql: |-
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE shipments (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), tracking_code TEXT NOT NULL UNIQUE, booked_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE quotes (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), quote_code TEXT NOT NULL, quoted_on TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), invoice_code TEXT NOT NULL, due_on TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE parcels (id INTEGER PRIMARY KEY, shipment_id INTEGER NOT NULL REFERENCES shipments (id), contents TEXT NOT NULL, weight_kg REAL NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, phone TEXT NOT NULL);
  CREATE TABLE depots (id INTEGER PRIMARY KEY, city TEXT NOT NULL, opening_hours TEXT NOT NULL);
  CREATE TABLE vehicles (id INTEGER PRIMARY KEY, plate TEXT NOT NULL, payload_kg INTEGER NOT NULL);
  CREATE TABLE carriers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, cutoff_time TEXT NOT NULL);
  INSERT INTO customers VALUES (101, 'Marta Kowalski', 'marta.kowalski@example.com', 1), (102, 'Marta Kowalski', 'm.kowalski@example.org', 1), (103, 'Daniel Osei', 'daniel.osei@example.net', 1), (104, 'Priya Raman', 'priya.raman@example.com', 1), (105, 'Henrik Lund', 'henrik.lund@example.org', 1), (106, 'Daniel Osei', 'd.osei@example.com', 1);
  INSERT INTO shipments VALUES (201, 101, 'TRK-48K27Q', '2025-05-19', 'delivered'), (202, 101, 'TRK-93M61D', '2025-06-09', 'pending'), (203, 101, 'TRK-15W84H', '2025-06-03', 'pending'), (204, 101, 'TRK-72B39N', '2025-06-11', 'cancelled'), (205, 102, 'TRK-26F58R', '2025-06-04', 'pending'), (206, 102, 'TRK-81T43C', '2025-06-12', 'pending'), (207, 102, 'TRK-59J17V', '2025-05-27', 'delivered'), (208, 103, 'TRK-37P92L', '2025-06-06', 'pending'), (209, 103, 'TRK-64X25G', '2025-06-10', 'cancelled'), (210, 103, 'TRK-19D76S', '2025-05-30', 'pending'), (211, 104, 'TRK-85H31Z', '2025-05-28', 'in_transit'), (212, 104, 'TRK-42N68A', '2025-06-02', 'pending'), (213, 104, 'TRK-76R14E', '2025-06-13', 'pending'), (214, 104, 'TRK-28C95Y', '2025-06-05', 'pending'), (215, 105, 'TRK-53V87K', '2025-06-11', 'cancelled'), (216, 105, 'TRK-97G42W', '2025-05-29', 'pending'), (217, 105, 'TRK-31L56T', '2025-06-10', 'pending'), (218, 106, 'TRK-68S23B', '2025-05-22', 'delivered'), (219, 106, 'TRK-14Z79M', '2025-06-12', 'in_transit');
  INSERT INTO quotes VALUES (301, 101, 'QT-7741', '2025-06-14', 184.6), (302, 102, 'QT-7658', '2025-05-21', 92.35), (303, 103, 'QT-7753', '2025-06-15', 268.9), (304, 104, 'QT-7672', '2025-05-23', 147.15), (305, 105, 'QT-7769', '2025-06-16', 73.8);
  INSERT INTO invoices VALUES (401, 101, 'INV-58213', '2025-06-18', 126.45), (402, 102, 'INV-58247', '2025-06-26', 88.7), (403, 103, 'INV-58196', '2025-06-17', 342.15), (404, 104, 'INV-58262', '2025-06-27', 159.3), (405, 105, 'INV-58178', '2025-06-20', 64.95);
  INSERT INTO parcels VALUES (501, 202, 'Ceramic tiles', 23.4), (502, 203, 'Tile adhesive', 15.2), (503, 206, 'Desk lamps', 6.8), (504, 208, 'Bicycle parts', 11.7), (505, 213, 'Cotton fabric', 18.3), (506, 217, 'Hand tools', 9.6);
  INSERT INTO suppliers VALUES (601, 'Northgate Packaging', 'sales@northgate.example.com', '0113 496 0142'), (602, 'Brook Pallets', 'orders@brook.example.org', '0117 496 0873');
  INSERT INTO depots VALUES (701, 'Leeds', '06:00-20:00'), (702, 'Bristol', '07:00-19:00');
  INSERT INTO vehicles VALUES (801, 'YD21 KLM', 1350), (802, 'WR72 PXA', 3400);
  INSERT INTO carriers VALUES (901, 'Pennine Freight', '16:30'), (902, 'Severn Express', '17:45');

tools:
  - name: find_customer
    description: Find a customer by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_shipments
    description: List a customer's shipments, with tracking code, booking date and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS shipment_id, tracking_code, booked_on, status FROM shipments WHERE customer_id = :customer_id ORDER BY id
  - name: hold_shipment
    description: Put a shipment on hold at the depot.
    params:
      - {name: shipment_id, type: integer}
    sql: |-
      UPDATE shipments SET status = 'on_hold' WHERE id = :shipment_id

distractors:
  - name: find_supplier
    description: Find a supplier by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, phone FROM suppliers WHERE email = :email
  - name: list_quotes
    description: List a customer's freight quotes, with quote code, date and price.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT quote_code, quoted_on, price FROM quotes WHERE customer_id = :customer_id ORDER BY id
  - name: list_invoices
    description: List a customer's invoices, with invoice code, due date and amount.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT invoice_code, due_on, amount FROM invoices WHERE customer_id = :customer_id ORDER BY id
  - name: list_parcels
    description: List a shipment's parcels, with their contents and weight.
    params:
      - {name: shipment_id, type: integer}
    sql: |-
      SELECT contents, weight_kg FROM parcels WHERE shipment_id = :shipment_id ORDER BY id
  - name: cancel_shipment
    description: Cancel the booking of a shipment.
    params:
      - {name: shipment_id, type: integer}
    sql: |-
      UPDATE shipments SET status = 'cancelled' WHERE id = :shipment_id
  - name: dispatch_shipment
    description: Send a shipment out from the depot.
    params:
      - {name: shipment_id, type: integer}
    sql: |-
      UPDATE shipments SET status = 'in_transit' WHERE id = :shipment_id
  - name: suspend_customer
    description: Suspend a customer's trading account.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: list_depots
    description: List the depots, with their city and opening hours.
    sql: |-
      SELECT city, opening_hours FROM depots ORDER BY city
  - name: list_vehicles
    description: List the fleet's vehicles, with their plate and payload.
    sql: |-
      SELECT plate, payload_kg FROM vehicles ORDER BY plate
  - name: list_carriers
    description: List the carriers, with their daily cutoff time.
    sql: |-
      SELECT name, cutoff_time FROM carriers ORDER BY name

cases_sql: |-
  SELECT c.email, s.id AS shipment_id, s.tracking_code FROM customers c JOIN shipments s ON s.customer_id = c.id WHERE s.status = 'pending' AND s.booked_on = (SELECT MAX(p.booked_on) FROM shipments p WHERE p.customer_id = c.id AND p.status = 'pending') ORDER BY c.id

request: >-
  Our customer {email} isn't ready to take their latest shipment. Could you put it on hold? Of their
  shipments that are still pending, I mean the one with the most recent booking date. Then tell me
  its tracking code, just the code.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the email address.
  - tool: list_shipments
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: status, source: literal, value: pending}
      max: booked_on
    reasoning: Take the pending shipment that was booked last.
  - tool: hold_shipment
    args:
      - {name: shipment_id, source: cell, value: step2.shipment_id}
    reasoning: Put that shipment on hold.

goals:
  - id: held
    sql: |-
      SELECT status FROM shipments WHERE id = :shipment_id
    expect_sql: |-
      SELECT 'on_hold'

answer:
  source: cell
  value: step2.tracking_code
  expect_sql: |-
    SELECT :tracking_code

vary:
  people: [customers.name]
  firms: [suppliers.name]
  codes: [shipments.tracking_code, quotes.quote_code, invoices.invoice_code]
  amounts: [quotes.price, invoices.amount, parcels.weight_kg]
  dates: weeks
  shuffle: [customers, shipments, quotes, invoices, parcels, suppliers, depots, vehicles, carriers]
