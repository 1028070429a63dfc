# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: match-and-pay-supplier-invoice-fb4456-s0-c1
family: match-and-pay-supplier-invoice-fb4456
title: Match a supplier invoice and pay only for what arrived
kind: workflow
domain: enterprise
complexity: hard
tags: [accounts-payable, three-way-match, month-end]

prompt: |-
  For month-end, could you match the open invoice INV-1812 from Hartmann Fasteners against the approved revision of its purchase order and that order's deliveries? We only pay for what arrived: count deliveries marked received and dated on or before 2028-06-30, and leave out damaged units. For each item, pay for the units that count, but never more than were billed or ordered, at the lower of the invoice and order unit prices. There's no tax or freight to add.

  Please make one payment to the supplier's verified bank account, and raise one dispute for the rest of the invoice total. Then tell me how much you paid. Just the amount, to two decimals.

seed_sql: |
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
  INSERT INTO suppliers (id, name, city, blocked) VALUES
    (18605, 'Bianchi Packaging', 'Reading', 0),
    (20348, 'Maalouf Safety', 'Bristol', 0),
    (21278, 'Hartmann Fasteners', 'Sheffield', 0),
    (22051, 'Cisse Electrical', 'Leeds', 0),
    (23489, 'Hartmann Freight', 'Hull', 0);
  INSERT INTO orders (id, po_number, revision, status) VALUES
    (48000, 'PO-8392', 'B', 'draft'),
    (49138, 'PO-8366', 'A', 'approved'),
    (49374, 'PO-8338', 'B', 'draft'),
    (50308, 'PO-8316', 'A', 'cancelled'),
    (50987, 'PO-8379', 'A', 'approved'),
    (51793, 'PO-8338', 'A', 'approved'),
    (52412, 'PO-8392', 'A', 'approved'),
    (53030, 'PO-8353', 'A', 'superseded'),
    (53551, 'PO-8353', 'B', 'approved');
  INSERT INTO exchange_rates (currency, rate) VALUES
    ('EUR', 1.1694),
    ('USD', 1.3721);
  INSERT INTO staff (department, person, role) VALUES
    ('Finance', 'Aaron Iqbal', 'Controller'),
    ('Finance', 'Anton Olsen', 'Payables clerk'),
    ('Purchasing', 'Oskar Molnar', 'Buyer');
  INSERT INTO warehouses (site, hours) VALUES
    ('Derby', '06:00-18:00'),
    ('Swindon', '08:00-17:00');
  INSERT INTO bank_accounts (id, supplier_id, bank, added_on, status) VALUES
    (34526, 21278, 'Swiftline Bank', '2028-06-26', 'pending'),
    (35034, 20348, 'Orbit Bank', '2028-06-23', 'pending'),
    (35328, 22051, 'Pennine Bank', '2027-02-21', 'verified'),
    (35812, 18605, 'Kennet Bank', '2025-01-18', 'verified'),
    (36758, 21278, 'Northgate Bank', '2026-09-04', 'verified'),
    (37563, 21278, 'Pennine Bank', '2024-03-15', 'closed'),
    (37887, 20348, 'Severn Bank', '2025-08-08', 'verified'),
    (38456, 18605, 'Orbit Bank', '2028-06-19', 'pending'),
    (39100, 23489, 'Humber Bank', '2026-04-12', 'verified'),
    (39454, 22051, 'Aire Bank', '2023-11-09', 'closed');
  INSERT INTO invoices (id, supplier_id, invoice_no, po_number, total, status) VALUES
    (26552, 20348, 'MS-7317', 'PO-8379', 1472.29, 'open'),
    (27527, 18605, 'INV-1758', 'PO-8316', 636.43, 'void'),
    (28485, 22051, 'CE-87163', 'PO-8366', 2417.36, 'void'),
    (29164, 22051, 'CE-87163', 'PO-8366', 2297.84, 'open'),
    (29719, 18605, 'INV-1812', 'PO-8353', 2127.22, 'open'),
    (30709, 21278, 'INV-1867', 'PO-8392', 1870.83, 'open'),
    (31156, 20348, 'MS-7317', 'PO-8379', 1553.95, 'void'),
    (32162, 21278, 'INV-1812', 'PO-8338', 1760.08, 'open');
  INSERT INTO supplier_contacts (supplier_id, person, email) VALUES
    (22051, 'Karim Duarte', 'karim@cisse.example'),
    (20348, 'Renata Nakamura', 'renata@maalouf.example'),
    (18605, 'Quentin Gorski', 'quentin@bianchi.example'),
    (21278, 'Helga Wojcik', 'helga@hartmann.example');
  INSERT INTO order_lines (order_id, sku, ordered_qty, order_price) VALUES
    (53030, 'BOX-LRG', 75, 21.98),
    (51793, 'NUT-M10', 56, 7.62),
    (52412, 'ANC-M16', 41, 30.71),
    (49374, 'BLT-M10', 90, 15.64),
    (53551, 'TAPE-BRN', 44, 10.88),
    (49138, 'RLY-DIN', 28, 17.39),
    (52412, 'RIV-ALU', 19, 13.09),
    (53551, 'BOX-LRG', 75, 20.53),
    (48000, 'ANC-M16', 45, 31.58),
    (48000, 'RIV-ALU', 19, 13.09),
    (53030, 'TAPE-BRN', 44, 10.88),
    (50987, 'GLV-NIT', 80, 9.65),
    (50308, 'BOX-LRG', 31, 20.53),
    (49374, 'NUT-M10', 56, 7.97),
    (49138, 'CBL-ARM', 36, 49.72),
    (50987, 'HLM-WHT', 32, 26.58),
    (51793, 'BLT-M10', 90, 15.64),
    (52412, 'WSH-M16', 38, 5.29),
    (48000, 'WSH-M16', 38, 5.29);
  INSERT INTO deliveries (id, order_id, delivery_date, status) VALUES
    (41345, 53551, '2028-07-01', 'received'),
    (41891, 52412, '2028-06-17', 'refused'),
    (42022, 50987, '2028-06-13', 'cancelled'),
    (42598, 51793, '2028-06-09', 'received'),
    (42849, 50987, '2028-06-05', 'received'),
    (43262, 53551, '2028-06-11', 'received'),
    (43894, 52412, '2028-06-25', 'received'),
    (44323, 49138, '2028-06-30', 'received'),
    (44482, 50987, '2028-06-20', 'received'),
    (44810, 53551, '2028-06-24', 'received'),
    (45282, 52412, '2028-06-12', 'received'),
    (45948, 51793, '2028-06-27', 'in_transit'),
    (46082, 49138, '2028-07-02', 'received'),
    (46706, 49138, '2028-06-16', 'received'),
    (46852, 51793, '2028-06-18', 'received');
  INSERT INTO order_allocations (order_id, cost_centre) VALUES
    (52412, 'Installation'),
    (53551, 'Dispatch'),
    (49138, 'Maintenance'),
    (51793, 'Assembly'),
    (50987, 'Site services');
  INSERT INTO invoice_lines (invoice_id, sku, billed_qty, billed_price) VALUES
    (29719, 'TAPE-BRN', 44, 10.88),
    (32162, 'NUT-M10', 56, 7.97),
    (27527, 'BOX-LRG', 31, 20.53),
    (31156, 'HLM-WHT', 35, 27.22),
    (30709, 'RIV-ALU', 19, 13.09),
    (30709, 'ANC-M16', 45, 31.58),
    (29164, 'CBL-ARM', 36, 49.72),
    (32162, 'BLT-M10', 84, 15.64),
    (29719, 'BOX-LRG', 75, 21.98),
    (29164, 'RLY-DIN', 28, 18.14),
    (26552, 'HLM-WHT', 32, 27.22),
    (28485, 'CBL-ARM', 36, 53.04),
    (31156, 'GLV-NIT', 65, 9.25),
    (26552, 'GLV-NIT', 65, 9.25),
    (30709, 'WSH-M16', 38, 5.29),
    (28485, 'RLY-DIN', 28, 18.14);
  INSERT INTO invoice_files (invoice_id, file_name, uploaded_by) VALUES
    (26552, 'scan-rv.pdf', 'Aaron Iqbal'),
    (29164, 'scan-pt.pdf', 'Aaron Iqbal'),
    (32162, 'scan-kq.pdf', 'Anton Olsen'),
    (30709, 'scan-wx.pdf', 'Anton Olsen'),
    (29719, 'scan-lm.pdf', 'Anton Olsen');
  INSERT INTO delivery_lines (delivery_id, sku, delivered_qty, damaged_qty) VALUES
    (42849, 'HLM-WHT', 27, 4),
    (42598, 'BLT-M10', 48, 0),
    (41345, 'BOX-LRG', 8, 0),
    (44810, 'BOX-LRG', 35, 0),
    (43894, 'ANC-M16', 19, 0),
    (46082, 'CBL-ARM', 14, 0),
    (42598, 'NUT-M10', 56, 0),
    (41891, 'RIV-ALU', 19, 0),
    (46706, 'RLY-DIN', 15, 0),
    (45282, 'ANC-M16', 26, 0),
    (46852, 'BLT-M10', 23, 0),
    (44810, 'TAPE-BRN', 44, 3),
    (45282, 'WSH-M16', 38, 5),
    (45948, 'BLT-M10', 13, 0),
    (44323, 'RLY-DIN', 13, 0),
    (42849, 'GLV-NIT', 39, 0),
    (44482, 'GLV-NIT', 33, 0),
    (43262, 'BOX-LRG', 40, 8),
    (46706, 'CBL-ARM', 22, 0),
    (42022, 'HLM-WHT', 5, 0);
  INSERT INTO shipments (delivery_id, carrier, dock) VALUES
    (46706, 'Redway Haulage', 'North'),
    (43262, 'Parcelink', 'South'),
    (42849, 'Parcelink', 'East'),
    (42598, 'Redway Haulage', 'North'),
    (45282, 'Moorland Transport', 'North');

tools:
  - name: list_delivery_lines
    description: List the units in a delivery and how many of them were damaged.
    role: required
    params: {delivery_id: {type: integer}}
    sql: |-
      SELECT sku, delivered_qty, damaged_qty FROM delivery_lines WHERE delivery_id = :delivery_id ORDER BY sku
  - name: list_invoice_lines
    description: List the items on an invoice, with quantity and unit price.
    role: required
    params: {invoice_id: {type: integer}}
    sql: |-
      SELECT sku, billed_qty, billed_price FROM invoice_lines WHERE invoice_id = :invoice_id ORDER BY sku
  - name: get_exchange_rate
    description: Show the rate of a foreign currency against the pound.
    role: noise
    params: {currency: {type: string, description: Three-letter code.}}
    sql: |-
      SELECT currency, rate FROM exchange_rates WHERE currency = :currency
  - name: pay_invoice
    description: Pay an amount against an invoice into a bank account.
    role: required
    cost: 2
    params:
      invoice_id: {type: integer}
      account_id: {type: integer}
      amount: {type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO payments VALUES (:invoice_id, :account_id, ROUND(:amount, 2))
  - name: list_invoices
    description: List a supplier's invoices, with order number, total and status.
    role: required
    params: {supplier_id: {type: integer}}
    sql: |-
      SELECT id AS invoice_id, invoice_no, po_number, total, status FROM invoices WHERE supplier_id = :supplier_id ORDER BY id
  - name: list_order_allocations
    description: List the cost centres to which an order is charged.
    role: noise
    params: {order_id: {type: integer}}
    sql: |-
      SELECT cost_centre FROM order_allocations WHERE order_id = :order_id ORDER BY cost_centre
  - name: list_order_lines
    description: List the items on an order, with quantity and unit price.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT sku, ordered_qty, order_price FROM order_lines WHERE order_id = :order_id ORDER BY sku
  - name: list_warehouses
    description: List the company's warehouses, with their working hours.
    role: noise
    sql: |-
      SELECT site, hours FROM warehouses ORDER BY site
  - name: find_supplier
    description: Find a supplier by its exact company name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS supplier_id, name, city FROM suppliers WHERE name = :name
  - name: list_bank_accounts
    description: List a supplier's bank accounts, with their status.
    role: required
    params: {supplier_id: {type: integer}}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE supplier_id = :supplier_id ORDER BY added_on
  - name: find_orders
    description: Find the revisions of a purchase order by its number.
    role: required
    params: {po_number: {type: string}}
    sql: |-
      SELECT id AS order_id, revision, status FROM orders WHERE po_number = :po_number ORDER BY revision
  - name: get_delivery_shipment
    description: Show the carrier of a delivery and the dock assigned to it.
    role: noise
    params: {delivery_id: {type: integer}}
    sql: |-
      SELECT carrier, dock FROM shipments WHERE delivery_id = :delivery_id
  - name: raise_dispute
    description: Raise a dispute over an amount billed on an invoice.
    role: required
    cost: 2
    params:
      invoice_id: {type: integer}
      amount: {type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO disputes VALUES (:invoice_id, ROUND(:amount, 2))
  - name: list_deliveries
    description: List the deliveries for an order, with their date and status.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT id AS delivery_id, delivery_date, status FROM deliveries WHERE order_id = :order_id ORDER BY delivery_date
  - name: list_invoice_files
    description: List the files attached to an invoice and who uploaded them.
    role: noise
    params: {invoice_id: {type: integer}}
    sql: |-
      SELECT file_name, uploaded_by FROM invoice_files WHERE invoice_id = :invoice_id ORDER BY file_name
  - name: cancel_order
    description: Cancel a purchase order placed with a supplier.
    role: noise
    cost: 2
    params: {order_id: {type: integer}}
    sql: |-
      UPDATE orders SET status = 'cancelled' WHERE id = :order_id
  - name: block_supplier
    description: Block a supplier from getting new purchase orders.
    role: noise
    cost: 2
    params: {supplier_id: {type: integer}}
    sql: |-
      UPDATE suppliers SET blocked = 1 WHERE id = :supplier_id

noise_ratio: 0.4
limits: {max_steps: 20, budget: 21}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_supplier
        args: {name: Hartmann Fasteners}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 21278}
        pick: {where: {invoice_no: INV-1812, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - tool: list_invoice_lines
        args: {invoice_id: 32162}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8338}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 51793}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 51793}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 42598}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2028-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 46852}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2028-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 21278}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 32162, account_id: 36758, amount: 1537.16}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 32162, amount: 222.92}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND((SELECT total FROM step2) - SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: Dispute the invoice total less the payment.
      - tool: submit
        args: {answer: 1537.16}
        computed:
          answer: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
  - type: recovery
    note: Tries list_invoice_files before list_invoice_lines.
    score: 0.99
    steps:
      - tool: find_supplier
        args: {name: Hartmann Fasteners}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 21278}
        pick: {where: {invoice_no: INV-1812, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - {tool: list_invoice_files, args: {invoice_id: 32162}}
      - tool: list_invoice_lines
        args: {invoice_id: 32162}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8338}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 51793}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 51793}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 42598}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 46852}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 21278}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 32162, account_id: 36758, amount: 1537.16}
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 32162, amount: 222.92}
        reasoning: Dispute the invoice total less the payment.
      - {tool: submit, args: {answer: 1537.16}}
  - type: instructive
    note: Takes the row of list_invoices with invoice_no = 'INV-1867' and status = 'open'.
    score: 0
    steps:
      - {tool: find_supplier, args: {name: Hartmann Fasteners}}
      - tool: list_invoices
        args: {supplier_id: 21278}
        pick: {where: {invoice_no: INV-1867, status: open}}
      - {tool: list_invoice_lines, args: {invoice_id: 30709}}
      - {tool: find_orders, args: {po_number: PO-8392}, pick: {where: {status: approved}}}
      - {tool: list_order_lines, args: {order_id: 52412}}
      - {tool: list_deliveries, args: {order_id: 52412}}
      - {tool: list_delivery_lines, args: {delivery_id: 45282}}
      - {tool: list_delivery_lines, args: {delivery_id: 43894}}
      - {tool: list_bank_accounts, args: {supplier_id: 21278}, pick: {where: {status: verified}}}
      - {tool: pay_invoice, args: {invoice_id: 30709, account_id: 36758, amount: 1433.68}}
      - {tool: raise_dispute, args: {invoice_id: 30709, amount: 437.15}}
      - {tool: submit, args: {answer: 1433.68}}

rubric:
  - id: paid
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, account_id, amount FROM payments
    expect: [[32162, 36758, 1537.16]]
  - id: disputed
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, amount FROM disputes
    expect: [[32162, 222.92]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 1537.16
    after_writes: true
    rests_on: [BLT-M10, 84, 15.64, NUT-M10, 56, 7.97, 90, 7.62]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    month-end: match a supplier invoice against the order and deliveries, and pay only for what
    arrived
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
