# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: match-and-pay-supplier-invoice-fb4456-s0-c2
family: match-and-pay-supplier-invoice-fb4456
title: Match a supplier invoice and pay only for what arrived
kind: workflow
domain: enterprise
complexity: hard
tags: [accounts-payable, three-way-match, month-end]

prompt: |-
  For month-end, could you match the open invoice INV-4471 from Brightwell Packaging against the approved revision of its purchase order and that order's deliveries? We only pay for what arrived: count deliveries marked received and dated on or before 2025-06-30, and leave out damaged units. For each item, pay for the units that count, but never more than were billed or ordered, at the lower of the invoice and order unit prices. There's no tax or freight to add.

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
    (23698, 'Halden Fasteners', 'Sheffield', 0),
    (24829, 'Brightwell Packaging', 'Reading', 0),
    (25149, 'Corvin Electrical', 'Leeds', 0),
    (26844, 'Marlow Safety', 'Bristol', 0),
    (27552, 'Halden Freight', 'Hull', 0);
  INSERT INTO orders (id, po_number, revision, status) VALUES
    (31317, 'PO-8812', 'A', 'approved'),
    (32085, 'PO-8827', 'A', 'superseded'),
    (32624, 'PO-8827', 'B', 'approved'),
    (33668, 'PO-8840', 'A', 'approved'),
    (33692, 'PO-8853', 'A', 'approved'),
    (34600, 'PO-8866', 'A', 'approved'),
    (35021, 'PO-8866', 'B', 'draft'),
    (36241, 'PO-8812', 'B', 'draft'),
    (36745, 'PO-8790', 'A', 'cancelled');
  INSERT INTO exchange_rates (currency, rate) VALUES
    ('EUR', 1.1694),
    ('USD', 1.3721);
  INSERT INTO staff (department, person, role) VALUES
    ('Finance', 'Ruth Adler', 'Payables clerk'),
    ('Finance', 'Sam Idowu', 'Controller'),
    ('Purchasing', 'Lena Fischer', 'Buyer');
  INSERT INTO warehouses (site, hours) VALUES
    ('Derby', '06:00-18:00'),
    ('Swindon', '08:00-17:00');
  INSERT INTO bank_accounts (id, supplier_id, bank, added_on, status) VALUES
    (15822, 23698, 'Pennine Bank', '2021-03-15', 'closed'),
    (16025, 23698, 'Northgate Bank', '2023-09-04', 'verified'),
    (16658, 23698, 'Swiftline Bank', '2025-06-26', 'pending'),
    (17578, 24829, 'Kennet Bank', '2022-01-18', 'verified'),
    (18283, 24829, 'Orbit Bank', '2025-06-19', 'pending'),
    (18786, 25149, 'Aire Bank', '2020-11-09', 'closed'),
    (19154, 25149, 'Pennine Bank', '2024-02-21', 'verified'),
    (19725, 26844, 'Severn Bank', '2022-08-08', 'verified'),
    (20563, 26844, 'Orbit Bank', '2025-06-23', 'pending'),
    (21104, 27552, 'Humber Bank', '2023-04-12', 'verified');
  INSERT INTO invoices (id, supplier_id, invoice_no, po_number, total, status) VALUES
    (38894, 23698, 'INV-4471', 'PO-8812', 1513.4, 'open'),
    (39501, 24829, 'INV-4471', 'PO-8827', 1828.9, 'open'),
    (40331, 25149, 'CE-20935', 'PO-8840', 2078.4, 'void'),
    (41142, 25149, 'CE-20935', 'PO-8840', 1975.8, 'open'),
    (41344, 26844, 'MS-7718', 'PO-8853', 1265.55, 'open'),
    (42614, 23698, 'INV-4526', 'PO-8866', 1608.4, 'open'),
    (43117, 26844, 'MS-7718', 'PO-8853', 1335.75, 'void'),
    (44014, 24829, 'INV-4417', 'PO-8790', 547.15, 'void');
  INSERT INTO supplier_contacts (supplier_id, person, email) VALUES
    (23698, 'Maren Holt', 'maren@halden.example'),
    (24829, 'Dev Anand', 'dev@brightwell.example'),
    (25149, 'Ilka Varga', 'ilka@corvin.example'),
    (26844, 'Tom Okafor', 'tom@marlow.example');
  INSERT INTO order_lines (order_id, sku, ordered_qty, order_price) VALUES
    (31317, 'BLT-M10', 90, 13.45),
    (31317, 'NUT-M10', 56, 6.55),
    (32085, 'BOX-LRG', 75, 18.9),
    (32085, 'TAPE-BRN', 44, 9.35),
    (32624, 'BOX-LRG', 75, 17.65),
    (32624, 'TAPE-BRN', 44, 9.35),
    (33668, 'CBL-ARM', 36, 42.75),
    (33668, 'RLY-DIN', 28, 14.95),
    (33692, 'GLV-NIT', 80, 8.3),
    (33692, 'HLM-WHT', 32, 22.85),
    (34600, 'ANC-M16', 41, 26.4),
    (34600, 'WSH-M16', 38, 4.55),
    (34600, 'RIV-ALU', 19, 11.25),
    (35021, 'ANC-M16', 45, 27.15),
    (35021, 'WSH-M16', 38, 4.55),
    (35021, 'RIV-ALU', 19, 11.25),
    (36241, 'BLT-M10', 90, 13.45),
    (36241, 'NUT-M10', 56, 6.85),
    (36745, 'BOX-LRG', 31, 17.65);
  INSERT INTO deliveries (id, order_id, delivery_date, status) VALUES
    (46078, 31317, '2025-06-09', 'received'),
    (46468, 31317, '2025-06-18', 'received'),
    (46720, 31317, '2025-06-27', 'in_transit'),
    (47289, 32624, '2025-06-11', 'received'),
    (47837, 32624, '2025-06-24', 'received'),
    (48201, 32624, '2025-07-01', 'received'),
    (48335, 33668, '2025-06-16', 'received'),
    (48978, 33668, '2025-06-30', 'received'),
    (49386, 33668, '2025-07-02', 'received'),
    (49840, 33692, '2025-06-05', 'received'),
    (50171, 33692, '2025-06-13', 'cancelled'),
    (50342, 33692, '2025-06-20', 'received'),
    (50776, 34600, '2025-06-12', 'received'),
    (51223, 34600, '2025-06-17', 'refused'),
    (51747, 34600, '2025-06-25', 'received');
  INSERT INTO order_allocations (order_id, cost_centre) VALUES
    (31317, 'Assembly'),
    (32624, 'Dispatch'),
    (33668, 'Maintenance'),
    (33692, 'Site services'),
    (34600, 'Installation');
  INSERT INTO invoice_lines (invoice_id, sku, billed_qty, billed_price) VALUES
    (38894, 'BLT-M10', 84, 13.45),
    (38894, 'NUT-M10', 56, 6.85),
    (39501, 'BOX-LRG', 75, 18.9),
    (39501, 'TAPE-BRN', 44, 9.35),
    (40331, 'CBL-ARM', 36, 45.6),
    (40331, 'RLY-DIN', 28, 15.6),
    (41142, 'CBL-ARM', 36, 42.75),
    (41142, 'RLY-DIN', 28, 15.6),
    (41344, 'GLV-NIT', 65, 7.95),
    (41344, 'HLM-WHT', 32, 23.4),
    (42614, 'ANC-M16', 45, 27.15),
    (42614, 'WSH-M16', 38, 4.55),
    (42614, 'RIV-ALU', 19, 11.25),
    (43117, 'GLV-NIT', 65, 7.95),
    (43117, 'HLM-WHT', 35, 23.4),
    (44014, 'BOX-LRG', 31, 17.65);
  INSERT INTO invoice_files (invoice_id, file_name, uploaded_by) VALUES
    (38894, 'scan-kq.pdf', 'Ruth Adler'),
    (39501, 'scan-lm.pdf', 'Ruth Adler'),
    (41142, 'scan-pt.pdf', 'Sam Idowu'),
    (41344, 'scan-rv.pdf', 'Sam Idowu'),
    (42614, 'scan-wx.pdf', 'Ruth Adler');
  INSERT INTO delivery_lines (delivery_id, sku, delivered_qty, damaged_qty) VALUES
    (46078, 'BLT-M10', 48, 0),
    (46078, 'NUT-M10', 56, 0),
    (46468, 'BLT-M10', 23, 0),
    (46720, 'BLT-M10', 13, 0),
    (47289, 'BOX-LRG', 40, 8),
    (47837, 'BOX-LRG', 35, 0),
    (47837, 'TAPE-BRN', 44, 3),
    (48201, 'BOX-LRG', 8, 0),
    (48335, 'CBL-ARM', 22, 0),
    (48335, 'RLY-DIN', 15, 0),
    (48978, 'RLY-DIN', 13, 0),
    (49386, 'CBL-ARM', 14, 0),
    (49840, 'GLV-NIT', 39, 0),
    (49840, 'HLM-WHT', 27, 4),
    (50171, 'HLM-WHT', 5, 0),
    (50342, 'GLV-NIT', 33, 0),
    (50776, 'ANC-M16', 26, 0),
    (50776, 'WSH-M16', 38, 5),
    (51223, 'RIV-ALU', 19, 0),
    (51747, 'ANC-M16', 19, 0);
  INSERT INTO shipments (delivery_id, carrier, dock) VALUES
    (46078, 'Redway Haulage', 'North'),
    (47289, 'Parcelink', 'South'),
    (48335, 'Redway Haulage', 'North'),
    (49840, 'Parcelink', 'East'),
    (50776, 'Moorland Transport', 'North');

tools:
  - name: list_invoices
    description: List a supplier's invoices, with order number, total and status.
    role: required
    params: {supplier_id: {type: integer}}
    sql: |-
      SELECT id AS invoice_id, invoice_no, po_number, total, status FROM invoices WHERE supplier_id = :supplier_id ORDER BY id
  - name: list_order_lines
    description: List the items on an order, with quantity and unit price.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT sku, ordered_qty, order_price FROM order_lines WHERE order_id = :order_id ORDER BY sku
  - name: get_exchange_rate
    description: Show the rate of a foreign currency against the pound.
    role: noise
    params: {currency: {type: string, description: Three-letter code.}}
    sql: |-
      SELECT currency, rate FROM exchange_rates WHERE currency = :currency
  - name: find_supplier
    description: Find a supplier by its exact company name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS supplier_id, name, city FROM suppliers WHERE name = :name
  - name: list_order_allocations
    description: List the cost centres to which an order is charged.
    role: noise
    params: {order_id: {type: integer}}
    sql: |-
      SELECT cost_centre FROM order_allocations WHERE order_id = :order_id ORDER BY cost_centre
  - name: block_supplier
    description: Block a supplier from getting new purchase orders.
    role: noise
    cost: 2
    params: {supplier_id: {type: integer}}
    sql: |-
      UPDATE suppliers SET blocked = 1 WHERE id = :supplier_id
  - name: get_delivery_shipment
    description: Show the carrier of a delivery and the dock assigned to it.
    role: noise
    params: {delivery_id: {type: integer}}
    sql: |-
      SELECT carrier, dock FROM shipments WHERE delivery_id = :delivery_id
  - name: add_invoice_surcharge
    description: Add a surcharge to the amount owed on an invoice.
    role: noise
    cost: 2
    params:
      invoice_id: {type: integer}
      amount: {type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO surcharges VALUES (:invoice_id, ROUND(:amount, 2))
  - name: raise_dispute
    description: Raise a dispute over an amount billed on an invoice.
    role: required
    cost: 2
    params:
      invoice_id: {type: integer}
      amount: {type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO disputes VALUES (:invoice_id, ROUND(:amount, 2))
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
  - name: list_deliveries
    description: List the deliveries for an order, with their date and status.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT id AS delivery_id, delivery_date, status FROM deliveries WHERE order_id = :order_id ORDER BY delivery_date
  - name: find_orders
    description: Find the revisions of a purchase order by its number.
    role: required
    params: {po_number: {type: string}}
    sql: |-
      SELECT id AS order_id, revision, status FROM orders WHERE po_number = :po_number ORDER BY revision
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
  - name: list_bank_accounts
    description: List a supplier's bank accounts, with their status.
    role: required
    params: {supplier_id: {type: integer}}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE supplier_id = :supplier_id ORDER BY added_on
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

noise_ratio: 0.4
limits: {max_steps: 20, budget: 21}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_supplier
        args: {name: Brightwell Packaging}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 24829}
        pick: {where: {invoice_no: INV-4471, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - tool: list_invoice_lines
        args: {invoice_id: 39501}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8827}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 32624}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 32624}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 47289}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2025-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 47837}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2025-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 24829}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 39501, account_id: 17578, amount: 1565.9}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 39501, amount: 263}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND((SELECT total FROM step2) - SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: Dispute the invoice total less the payment.
      - tool: submit
        args: {answer: 1565.9}
        computed:
          answer: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
  - type: recovery
    note: Tries list_invoice_files before list_invoice_lines.
    score: 0.99
    steps:
      - tool: find_supplier
        args: {name: Brightwell Packaging}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 24829}
        pick: {where: {invoice_no: INV-4471, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - {tool: list_invoice_files, args: {invoice_id: 39501}}
      - tool: list_invoice_lines
        args: {invoice_id: 39501}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8827}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 32624}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 32624}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 47289}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 47837}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 24829}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 39501, account_id: 17578, amount: 1565.9}
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 39501, amount: 263}
        reasoning: Dispute the invoice total less the payment.
      - {tool: submit, args: {answer: 1565.9}}
  - type: instructive
    note: Takes the row of list_bank_accounts with status = 'pending'.
    score: 0
    steps:
      - {tool: find_supplier, args: {name: Brightwell Packaging}}
      - tool: list_invoices
        args: {supplier_id: 24829}
        pick: {where: {invoice_no: INV-4471, status: open}}
      - {tool: list_invoice_lines, args: {invoice_id: 39501}}
      - {tool: find_orders, args: {po_number: PO-8827}, pick: {where: {status: approved}}}
      - {tool: list_order_lines, args: {order_id: 32624}}
      - {tool: list_deliveries, args: {order_id: 32624}}
      - {tool: list_delivery_lines, args: {delivery_id: 47289}}
      - {tool: list_delivery_lines, args: {delivery_id: 47837}}
      - {tool: list_bank_accounts, args: {supplier_id: 24829}, pick: {where: {status: pending}}}
      - {tool: pay_invoice, args: {invoice_id: 39501, account_id: 18283, amount: 1565.9}}
      - {tool: raise_dispute, args: {invoice_id: 39501, amount: 263}}
      - {tool: submit, args: {answer: 1565.9}}

rubric:
  - id: paid
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, account_id, amount FROM payments
    expect: [[39501, 17578, 1565.9]]
  - id: disputed
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, amount FROM disputes
    expect: [[39501, 263]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 1565.9}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    month-end: match a supplier invoice against the order and deliveries, and pay only for what
    arrived
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
