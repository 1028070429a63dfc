# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: match-and-pay-supplier-invoice-fb4456
complexity: hard

provenance:
  scenario: >-
    month-end: match a supplier invoice against the order and deliveries, and pay only for what
    arrived
  model: model-written
  prompt_version: d9ab5d73

name: match-and-pay-supplier-invoice
title: Match a supplier invoice and pay only for what arrived
domain: enterprise
tags: [accounts-payable, three-way-match, month-end]

seed_sql: |-
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, city TEXT NOT NULL, blocked INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE bank_accounts (id INTEGER PRIMARY KEY, supplier_id INTEGER NOT NULL REFERENCES suppliers (id), bank TEXT NOT NULL, added_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, supplier_id INTEGER NOT NULL REFERENCES suppliers (id), invoice_no TEXT NOT NULL, po_number TEXT NOT NULL, total REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE invoice_lines (invoice_id INTEGER NOT NULL REFERENCES invoices (id), sku TEXT NOT NULL, billed_qty INTEGER NOT NULL, billed_price REAL NOT NULL);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, po_number TEXT NOT NULL, revision TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE order_lines (order_id INTEGER NOT NULL REFERENCES orders (id), sku TEXT NOT NULL, ordered_qty INTEGER NOT NULL, order_price REAL NOT NULL);
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id), delivery_date TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE delivery_lines (delivery_id INTEGER NOT NULL REFERENCES deliveries (id), sku TEXT NOT NULL, delivered_qty INTEGER NOT NULL, damaged_qty INTEGER NOT NULL);
  CREATE TABLE payments (invoice_id INTEGER NOT NULL REFERENCES invoices (id), account_id INTEGER NOT NULL REFERENCES bank_accounts (id), amount REAL NOT NULL);
  CREATE TABLE disputes (invoice_id INTEGER NOT NULL REFERENCES invoices (id), amount REAL NOT NULL);
  CREATE TABLE surcharges (invoice_id INTEGER NOT NULL REFERENCES invoices (id), amount REAL NOT NULL);
  CREATE TABLE supplier_contacts (supplier_id INTEGER NOT NULL REFERENCES suppliers (id), person TEXT NOT NULL, email TEXT NOT NULL);
  CREATE TABLE invoice_files (invoice_id INTEGER NOT NULL REFERENCES invoices (id), file_name TEXT NOT NULL, uploaded_by TEXT NOT NULL);
  CREATE TABLE order_allocations (order_id INTEGER NOT NULL REFERENCES orders (id), cost_centre TEXT NOT NULL);
  CREATE TABLE shipments (delivery_id INTEGER NOT NULL REFERENCES deliveries (id), carrier TEXT NOT NULL, dock TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, rate REAL NOT NULL);
  CREATE TABLE staff (department TEXT NOT NULL, person TEXT NOT NULL, role TEXT NOT NULL);
  CREATE TABLE warehouses (site TEXT NOT NULL, hours TEXT NOT NULL);
  INSERT INTO suppliers (id, name, city) VALUES (101, 'Halden Fasteners', 'Sheffield'), (102, 'Brightwell Packaging', 'Reading'), (103, 'Corvin Electrical', 'Leeds'), (104, 'Marlow Safety', 'Bristol'), (105, 'Halden Freight', 'Hull');
  INSERT INTO bank_accounts VALUES (201, 101, 'Pennine Bank', '2021-03-15', 'closed'), (202, 101, 'Northgate Bank', '2023-09-04', 'verified'), (203, 101, 'Swiftline Bank', '2025-06-26', 'pending'), (204, 102, 'Kennet Bank', '2022-01-18', 'verified'), (205, 102, 'Orbit Bank', '2025-06-19', 'pending'), (206, 103, 'Aire Bank', '2020-11-09', 'closed'), (207, 103, 'Pennine Bank', '2024-02-21', 'verified'), (208, 104, 'Severn Bank', '2022-08-08', 'verified'), (209, 104, 'Orbit Bank', '2025-06-23', 'pending'), (210, 105, 'Humber Bank', '2023-04-12', 'verified');
  INSERT INTO invoices VALUES (301, 101, 'INV-4471', 'PO-8812', 1513.40, 'open'), (302, 102, 'INV-4471', 'PO-8827', 1828.90, 'open'), (303, 103, 'CE-20935', 'PO-8840', 2078.40, 'void'), (304, 103, 'CE-20935', 'PO-8840', 1975.80, 'open'), (305, 104, 'MS-7718', 'PO-8853', 1265.55, 'open'), (306, 101, 'INV-4526', 'PO-8866', 1608.40, 'open'), (307, 104, 'MS-7718', 'PO-8853', 1335.75, 'void'), (308, 102, 'INV-4417', 'PO-8790', 547.15, 'void');
  INSERT INTO invoice_lines VALUES (301, 'BLT-M10', 84, 13.45), (301, 'NUT-M10', 56, 6.85), (302, 'BOX-LRG', 75, 18.90), (302, 'TAPE-BRN', 44, 9.35), (303, 'CBL-ARM', 36, 45.60), (303, 'RLY-DIN', 28, 15.60), (304, 'CBL-ARM', 36, 42.75), (304, 'RLY-DIN', 28, 15.60), (305, 'GLV-NIT', 65, 7.95), (305, 'HLM-WHT', 32, 23.40), (306, 'ANC-M16', 45, 27.15), (306, 'WSH-M16', 38, 4.55), (306, 'RIV-ALU', 19, 11.25), (307, 'GLV-NIT', 65, 7.95), (307, 'HLM-WHT', 35, 23.40), (308, 'BOX-LRG', 31, 17.65);
  INSERT INTO orders VALUES (401, 'PO-8812', 'A', 'approved'), (402, 'PO-8827', 'A', 'superseded'), (403, 'PO-8827', 'B', 'approved'), (404, 'PO-8840', 'A', 'approved'), (405, 'PO-8853', 'A', 'approved'), (406, 'PO-8866', 'A', 'approved'), (407, 'PO-8866', 'B', 'draft'), (408, 'PO-8812', 'B', 'draft'), (409, 'PO-8790', 'A', 'cancelled');
  INSERT INTO order_lines VALUES (401, 'BLT-M10', 90, 13.45), (401, 'NUT-M10', 56, 6.55), (402, 'BOX-LRG', 75, 18.90), (402, 'TAPE-BRN', 44, 9.35), (403, 'BOX-LRG', 75, 17.65), (403, 'TAPE-BRN', 44, 9.35), (404, 'CBL-ARM', 36, 42.75), (404, 'RLY-DIN', 28, 14.95), (405, 'GLV-NIT', 80, 8.30), (405, 'HLM-WHT', 32, 22.85), (406, 'ANC-M16', 41, 26.40), (406, 'WSH-M16', 38, 4.55), (406, 'RIV-ALU', 19, 11.25), (407, 'ANC-M16', 45, 27.15), (407, 'WSH-M16', 38, 4.55), (407, 'RIV-ALU', 19, 11.25), (408, 'BLT-M10', 90, 13.45), (408, 'NUT-M10', 56, 6.85), (409, 'BOX-LRG', 31, 17.65);
  INSERT INTO deliveries VALUES (501, 401, '2025-06-09', 'received'), (502, 401, '2025-06-18', 'received'), (503, 401, '2025-06-27', 'in_transit'), (504, 403, '2025-06-11', 'received'), (505, 403, '2025-06-24', 'received'), (506, 403, '2025-07-01', 'received'), (507, 404, '2025-06-16', 'received'), (508, 404, '2025-06-30', 'received'), (509, 404, '2025-07-02', 'received'), (510, 405, '2025-06-05', 'received'), (511, 405, '2025-06-13', 'cancelled'), (512, 405, '2025-06-20', 'received'), (513, 406, '2025-06-12', 'received'), (514, 406, '2025-06-17', 'refused'), (515, 406, '2025-06-25', 'received');
  INSERT INTO delivery_lines VALUES (501, 'BLT-M10', 48, 0), (501, 'NUT-M10', 56, 0), (502, 'BLT-M10', 23, 0), (503, 'BLT-M10', 13, 0), (504, 'BOX-LRG', 40, 8), (505, 'BOX-LRG', 35, 0), (505, 'TAPE-BRN', 44, 3), (506, 'BOX-LRG', 8, 0), (507, 'CBL-ARM', 22, 0), (507, 'RLY-DIN', 15, 0), (508, 'RLY-DIN', 13, 0), (509, 'CBL-ARM', 14, 0), (510, 'GLV-NIT', 39, 0), (510, 'HLM-WHT', 27, 4), (511, 'HLM-WHT', 5, 0), (512, 'GLV-NIT', 33, 0), (513, 'ANC-M16', 26, 0), (513, 'WSH-M16', 38, 5), (514, 'RIV-ALU', 19, 0), (515, 'ANC-M16', 19, 0);
  INSERT INTO supplier_contacts VALUES (101, 'Maren Holt', 'maren@halden.example'), (102, 'Dev Anand', 'dev@brightwell.example'), (103, 'Ilka Varga', 'ilka@corvin.example'), (104, 'Tom Okafor', 'tom@marlow.example');
  INSERT INTO invoice_files VALUES (301, 'scan-kq.pdf', 'Ruth Adler'), (302, 'scan-lm.pdf', 'Ruth Adler'), (304, 'scan-pt.pdf', 'Sam Idowu'), (305, 'scan-rv.pdf', 'Sam Idowu'), (306, 'scan-wx.pdf', 'Ruth Adler');
  INSERT INTO order_allocations VALUES (401, 'Assembly'), (403, 'Dispatch'), (404, 'Maintenance'), (405, 'Site services'), (406, 'Installation');
  INSERT INTO shipments VALUES (501, 'Redway Haulage', 'North'), (504, 'Parcelink', 'South'), (507, 'Redway Haulage', 'North'), (510, 'Parcelink', 'East'), (513, 'Moorland Transport', 'North');
  INSERT INTO exchange_rates VALUES ('EUR', 1.1694), ('USD', 1.3721);
  INSERT INTO staff VALUES ('Finance', 'Ruth Adler', 'Payables clerk'), ('Finance', 'Sam Idowu', 'Controller'), ('Purchasing', 'Lena Fischer', 'Buyer');
  INSERT INTO warehouses VALUES ('Derby', '06:00-18:00'), ('Swindon', '08:00-17:00');

tools:
  - name: find_supplier
    description: Find a supplier by its exact company name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS supplier_id, name, city FROM suppliers WHERE name = :name
  - name: list_invoices
    description: List a supplier's invoices, with order number, total and status.
    params:
      - {name: supplier_id, type: integer}
    sql: |-
      SELECT id AS invoice_id, invoice_no, po_number, total, status FROM invoices WHERE supplier_id = :supplier_id ORDER BY id
  - name: list_invoice_lines
    description: List the items on an invoice, with quantity and unit price.
    params:
      - {name: invoice_id, type: integer}
    sql: |-
      SELECT sku, billed_qty, billed_price FROM invoice_lines WHERE invoice_id = :invoice_id ORDER BY sku
  - name: find_orders
    description: Find the revisions of a purchase order by its number.
    params:
      - {name: po_number, type: string}
    sql: |-
      SELECT id AS order_id, revision, status FROM orders WHERE po_number = :po_number ORDER BY revision
  - name: list_order_lines
    description: List the items on an order, with quantity and unit price.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT sku, ordered_qty, order_price FROM order_lines WHERE order_id = :order_id ORDER BY sku
  - name: list_deliveries
    description: List the deliveries for an order, with their date and status.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT id AS delivery_id, delivery_date, status FROM deliveries WHERE order_id = :order_id ORDER BY delivery_date
  - name: list_delivery_lines
    description: List the units in a delivery and how many of them were damaged.
    params:
      - {name: delivery_id, type: integer}
    sql: |-
      SELECT sku, delivered_qty, damaged_qty FROM delivery_lines WHERE delivery_id = :delivery_id ORDER BY sku
  - name: list_bank_accounts
    description: List a supplier's bank accounts, with their status.
    params:
      - {name: supplier_id, type: integer}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE supplier_id = :supplier_id ORDER BY added_on
  - name: pay_invoice
    description: Pay an amount against an invoice into a bank account.
    params:
      - {name: invoice_id, type: integer}
      - {name: account_id, type: integer}
      - {name: amount, type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO payments VALUES (:invoice_id, :account_id, ROUND(:amount, 2))
  - name: raise_dispute
    description: Raise a dispute over an amount billed on an invoice.
    params:
      - {name: invoice_id, type: integer}
      - {name: amount, type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO disputes VALUES (:invoice_id, ROUND(:amount, 2))

distractors:
  - name: list_supplier_contacts
    description: List a supplier's contacts, with their email addresses.
    params:
      - {name: supplier_id, type: integer}
    sql: |-
      SELECT person, email FROM supplier_contacts WHERE supplier_id = :supplier_id ORDER BY person
  - name: list_invoice_files
    description: List the files attached to an invoice and who uploaded them.
    params:
      - {name: invoice_id, type: integer}
    sql: |-
      SELECT file_name, uploaded_by FROM invoice_files WHERE invoice_id = :invoice_id ORDER BY file_name
  - name: list_order_allocations
    description: List the cost centres to which an order is charged.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT cost_centre FROM order_allocations WHERE order_id = :order_id ORDER BY cost_centre
  - name: get_delivery_shipment
    description: Show the carrier of a delivery and the dock assigned to it.
    params:
      - {name: delivery_id, type: integer}
    sql: |-
      SELECT carrier, dock FROM shipments WHERE delivery_id = :delivery_id
  - name: add_invoice_surcharge
    description: Add a surcharge to the amount owed on an invoice.
    params:
      - {name: invoice_id, type: integer}
      - {name: amount, type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO surcharges VALUES (:invoice_id, ROUND(:amount, 2))
  - name: cancel_order
    description: Cancel a purchase order placed with a supplier.
    params:
      - {name: order_id, type: integer}
    sql: |-
      UPDATE orders SET status = 'cancelled' WHERE id = :order_id
  - name: block_supplier
    description: Block a supplier from getting new purchase orders.
    params:
      - {name: supplier_id, type: integer}
    sql: |-
      UPDATE suppliers SET blocked = 1 WHERE id = :supplier_id
  - name: get_exchange_rate
    description: Show the rate of a foreign currency against the pound.
    params:
      - {name: currency, type: string, description: Three-letter code.}
    sql: |-
      SELECT currency, rate FROM exchange_rates WHERE currency = :currency
  - name: list_department_staff
    description: List the people in a department, with their roles.
    params:
      - {name: department, type: string}
    sql: |-
      SELECT person, role FROM staff WHERE department = :department ORDER BY person
  - name: list_warehouses
    description: List the company's warehouses, with their working hours.
    sql: |-
      SELECT site, hours FROM warehouses ORDER BY site

cases_sql: |-
  SELECT s.name AS supplier, i.invoice_no, '2025-06-30' AS cutoff, i.id AS invoice_id, a.id AS account_id, p.payable, ROUND(i.total - p.payable, 2) AS disputed FROM invoices i JOIN suppliers s ON s.id = i.supplier_id JOIN bank_accounts a ON a.supplier_id = s.id AND a.status = 'verified' JOIN (SELECT il.invoice_id, ROUND(SUM(MIN(il.billed_qty, ol.ordered_qty, COALESCE(g.good_qty, 0)) * MIN(il.billed_price, ol.order_price)), 2) AS payable FROM invoice_lines il JOIN invoices v ON v.id = il.invoice_id JOIN orders o ON o.po_number = v.po_number AND o.status = 'approved' JOIN order_lines ol ON ol.order_id = o.id AND ol.sku = il.sku LEFT JOIN (SELECT d.order_id, dl.sku, SUM(dl.delivered_qty - dl.damaged_qty) AS good_qty FROM deliveries d JOIN delivery_lines dl ON dl.delivery_id = d.id WHERE d.status = 'received' AND d.delivery_date <= '2025-06-30' GROUP BY d.order_id, dl.sku) g ON g.order_id = o.id AND g.sku = il.sku GROUP BY il.invoice_id) p ON p.invoice_id = i.id WHERE i.status = 'open' ORDER BY i.id

request: |-
  For month-end, could you match the open invoice {invoice_no} from {supplier} against the approved revision of its purchase order and that order's deliveries? We only pay for what arrived: count deliveries marked received and dated on or before {cutoff}, and leave out damaged units. For each item, pay for the units that count, but never more than were billed or ordered, at the lower of the invoice and order unit prices. There's no tax or freight to add.

  Please make one payment to the supplier's verified bank account, and raise one dispute for the rest of the invoice total. Then tell me how much you paid. Just the amount, to two decimals.

steps:
  - tool: find_supplier
    args:
      - {name: name, source: slot, value: supplier}
    reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
  - tool: list_invoices
    args:
      - {name: supplier_id, source: cell, value: step1.supplier_id}
    pick:
      where:
        - {name: invoice_no, source: slot, value: invoice_no}
        - {name: status, source: literal, value: open}
    reasoning: Take the open invoice, not a void one with the same number.
  - tool: list_invoice_lines
    args:
      - {name: invoice_id, source: cell, value: step2.invoice_id}
    reasoning: Get the billed quantities and prices.
  - tool: find_orders
    args:
      - {name: po_number, source: cell, value: step2.po_number}
    pick:
      where:
        - {name: status, source: literal, value: approved}
    reasoning: Draft and superseded revisions do not count.
  - tool: list_order_lines
    args:
      - {name: order_id, source: cell, value: step4.order_id}
    reasoning: Get the agreed quantities and prices.
  - tool: list_deliveries
    args:
      - {name: order_id, source: cell, value: step4.order_id}
    reasoning: See which deliveries were received by the cut-off.
  - tool: list_delivery_lines
    for_each: "SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= :cutoff"
    args:
      - {name: delivery_id, source: item, value: delivery_id}
    reasoning: Get the delivered and damaged units of each delivery that counts.
  - tool: list_bank_accounts
    args:
      - {name: supplier_id, source: cell, value: step1.supplier_id}
    pick:
      where:
        - {name: status, source: literal, value: verified}
    reasoning: Use the verified account, which is not always the newest.
  - tool: pay_invoice
    args:
      - {name: invoice_id, source: cell, value: step2.invoice_id}
      - {name: account_id, source: cell, value: step8.account_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price,
          o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku,
          SUM(delivered_qty - damaged_qty) AS good_qty FROM step7 GROUP BY sku) g ON g.sku = i.sku
    reasoning: Pay for undamaged units, capped at what was billed and ordered, at the lower price.
  - tool: raise_dispute
    args:
      - {name: invoice_id, source: cell, value: step2.invoice_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND((SELECT total FROM step2) - SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty)
          * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN
          (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM step7 GROUP BY sku) g ON
          g.sku = i.sku
    reasoning: Dispute the invoice total less the payment.

goals:
  - id: paid
    sql: |-
      SELECT invoice_id, account_id, amount FROM payments
    expect_sql: |-
      SELECT :invoice_id, :account_id, :payable
  - id: disputed
    sql: |-
      SELECT invoice_id, amount FROM disputes
    expect_sql: |-
      SELECT :invoice_id, :disputed

answer:
  source: query
  value: >-
    SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price,
    o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku,
    SUM(delivered_qty - damaged_qty) AS good_qty FROM step7 GROUP BY sku) g ON g.sku = i.sku
  expect_sql: |-
    SELECT :payable

vary:
  people: [supplier_contacts.person, invoice_files.uploaded_by, staff.person]
  firms: [suppliers.name]
  codes: [invoices.invoice_no, invoices.po_number, orders.po_number]
  amounts: [invoices.total, invoice_lines.billed_price, order_lines.order_price]
  dates: years
  shuffle:
    - suppliers
    - bank_accounts
    - invoices
    - invoice_lines
    - orders
    - order_lines
    - deliveries
    - delivery_lines
    - supplier_contacts
    - invoice_files
    - order_allocations
    - shipments
    - exchange_rates
    - staff
    - warehouses
