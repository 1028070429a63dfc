# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: match-and-pay-supplier-invoice-fb4456-s0-c2
family: match-and-pay-supplier-invoice-fb4456
title: Match a supplier invoice and pay only for what arrived
kind: workflow
domain: enterprise
complexity: hard
tags: [accounts-payable, three-way-match, month-end]

prompt: |-
  For month-end, could you match the open invoice INV-4332 from Blackwood Packaging against the approved revision of its purchase order and that order's deliveries? We only pay for what arrived: count deliveries marked received and dated on or before 2017-06-30, and leave out damaged units. For each item, pay for the units that count, but never more than were billed or ordered, at the lower of the invoice and order unit prices. There's no tax or freight to add.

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
    (41122, 'Hamada Fasteners', 'Sheffield', 0),
    (41784, 'Blackwood Packaging', 'Reading', 0),
    (42517, 'Medina Safety', 'Bristol', 0),
    (44508, 'Hamada Freight', 'Hull', 0),
    (45605, 'Cabrera Electrical', 'Leeds', 0);
  INSERT INTO orders (id, po_number, revision, status) VALUES
    (18437, 'PO-8041', 'A', 'superseded'),
    (19182, 'PO-8080', 'A', 'approved'),
    (19691, 'PO-8041', 'B', 'approved'),
    (20369, 'PO-8080', 'B', 'draft'),
    (21283, 'PO-8026', 'B', 'draft'),
    (21908, 'PO-8004', 'A', 'cancelled'),
    (22393, 'PO-8026', 'A', 'approved'),
    (22682, 'PO-8067', 'A', 'approved'),
    (23340, 'PO-8054', 'A', 'approved');
  INSERT INTO exchange_rates (currency, rate) VALUES
    ('EUR', 1.1694),
    ('USD', 1.3721);
  INSERT INTO staff (department, person, role) VALUES
    ('Purchasing', 'Jamal Pillai', 'Buyer'),
    ('Finance', 'Ilse Ueda', 'Payables clerk'),
    ('Finance', 'Goran Quigley', 'Controller');
  INSERT INTO warehouses (site, hours) VALUES
    ('Derby', '06:00-18:00'),
    ('Swindon', '08:00-17:00');
  INSERT INTO bank_accounts (id, supplier_id, bank, added_on, status) VALUES
    (33200, 41784, 'Kennet Bank', '2014-01-18', 'verified'),
    (33546, 41784, 'Orbit Bank', '2017-06-19', 'pending'),
    (34235, 42517, 'Orbit Bank', '2017-06-23', 'pending'),
    (34846, 45605, 'Pennine Bank', '2016-02-21', 'verified'),
    (35799, 42517, 'Severn Bank', '2014-08-08', 'verified'),
    (35839, 41122, 'Pennine Bank', '2013-03-15', 'closed'),
    (36419, 41122, 'Northgate Bank', '2015-09-04', 'verified'),
    (37320, 41122, 'Swiftline Bank', '2017-06-26', 'pending'),
    (37985, 44508, 'Humber Bank', '2015-04-12', 'verified'),
    (38498, 45605, 'Aire Bank', '2012-11-09', 'closed');
  INSERT INTO invoices (id, supplier_id, invoice_no, po_number, total, status) VALUES
    (25378, 45605, 'CE-78372', 'PO-8054', 1655.28, 'void'),
    (26139, 45605, 'CE-78372', 'PO-8054', 1573.56, 'open'),
    (27261, 41784, 'INV-4332', 'PO-8041', 1456.55, 'open'),
    (28157, 41784, 'INV-4278', 'PO-8004', 435.86, 'void'),
    (29005, 41122, 'INV-4387', 'PO-8080', 1280.7, 'open'),
    (29649, 42517, 'MS-3537', 'PO-8067', 1063.85, 'void'),
    (30283, 42517, 'MS-3537', 'PO-8067', 1007.93, 'open'),
    (30605, 41122, 'INV-4332', 'PO-8026', 1205.4, 'open');
  INSERT INTO supplier_contacts (supplier_id, person, email) VALUES
    (42517, 'Greta Whitlock', 'greta@medina.example'),
    (41784, 'Ximena Rinaldi', 'ximena@blackwood.example'),
    (41122, 'Farah Vasquez', 'farah@hamada.example'),
    (45605, 'Jasper Quintero', 'jasper@cabrera.example');
  INSERT INTO order_lines (order_id, sku, ordered_qty, order_price) VALUES
    (21283, 'BLT-M10', 90, 10.71),
    (19691, 'TAPE-BRN', 44, 7.45),
    (22393, 'NUT-M10', 56, 5.22),
    (19691, 'BOX-LRG', 75, 14.06),
    (23340, 'CBL-ARM', 36, 34.05),
    (23340, 'RLY-DIN', 28, 11.91),
    (19182, 'RIV-ALU', 19, 8.96),
    (21908, 'BOX-LRG', 31, 14.06),
    (21283, 'NUT-M10', 56, 5.46),
    (19182, 'WSH-M16', 38, 3.62),
    (18437, 'BOX-LRG', 75, 15.05),
    (18437, 'TAPE-BRN', 44, 7.45),
    (22682, 'GLV-NIT', 80, 6.61),
    (20369, 'WSH-M16', 38, 3.62),
    (22393, 'BLT-M10', 90, 10.71),
    (20369, 'RIV-ALU', 19, 8.96),
    (19182, 'ANC-M16', 41, 21.03),
    (22682, 'HLM-WHT', 32, 18.2),
    (20369, 'ANC-M16', 45, 21.62);
  INSERT INTO deliveries (id, order_id, delivery_date, status) VALUES
    (11284, 19182, '2017-06-12', 'received'),
    (11609, 22682, '2017-06-13', 'cancelled'),
    (12294, 23340, '2017-06-30', 'received'),
    (12409, 22393, '2017-06-18', 'received'),
    (13042, 19691, '2017-06-24', 'received'),
    (13197, 22393, '2017-06-09', 'received'),
    (13660, 19691, '2017-06-11', 'received'),
    (14191, 23340, '2017-06-16', 'received'),
    (14742, 22682, '2017-06-05', 'received'),
    (14883, 19691, '2017-07-01', 'received'),
    (15223, 19182, '2017-06-25', 'received'),
    (15898, 22682, '2017-06-20', 'received'),
    (16004, 23340, '2017-07-02', 'received'),
    (16687, 22393, '2017-06-27', 'in_transit'),
    (17110, 19182, '2017-06-17', 'refused');
  INSERT INTO order_allocations (order_id, cost_centre) VALUES
    (22393, 'Assembly'),
    (23340, 'Maintenance'),
    (19182, 'Installation'),
    (19691, 'Dispatch'),
    (22682, 'Site services');
  INSERT INTO invoice_lines (invoice_id, sku, billed_qty, billed_price) VALUES
    (30283, 'GLV-NIT', 65, 6.33),
    (30283, 'HLM-WHT', 32, 18.64),
    (27261, 'BOX-LRG', 75, 15.05),
    (30605, 'BLT-M10', 84, 10.71),
    (26139, 'CBL-ARM', 36, 34.05),
    (29005, 'ANC-M16', 45, 21.62),
    (29649, 'GLV-NIT', 65, 6.33),
    (30605, 'NUT-M10', 56, 5.46),
    (25378, 'RLY-DIN', 28, 12.42),
    (29005, 'WSH-M16', 38, 3.62),
    (29005, 'RIV-ALU', 19, 8.96),
    (29649, 'HLM-WHT', 35, 18.64),
    (28157, 'BOX-LRG', 31, 14.06),
    (26139, 'RLY-DIN', 28, 12.42),
    (25378, 'CBL-ARM', 36, 36.32),
    (27261, 'TAPE-BRN', 44, 7.45);
  INSERT INTO invoice_files (invoice_id, file_name, uploaded_by) VALUES
    (30605, 'scan-kq.pdf', 'Ilse Ueda'),
    (27261, 'scan-lm.pdf', 'Ilse Ueda'),
    (26139, 'scan-pt.pdf', 'Goran Quigley'),
    (29005, 'scan-wx.pdf', 'Ilse Ueda'),
    (30283, 'scan-rv.pdf', 'Goran Quigley');
  INSERT INTO delivery_lines (delivery_id, sku, delivered_qty, damaged_qty) VALUES
    (15223, 'ANC-M16', 19, 0),
    (13660, 'BOX-LRG', 40, 8),
    (16687, 'BLT-M10', 13, 0),
    (13197, 'BLT-M10', 48, 0),
    (14742, 'HLM-WHT', 27, 4),
    (13197, 'NUT-M10', 56, 0),
    (12294, 'RLY-DIN', 13, 0),
    (16004, 'CBL-ARM', 14, 0),
    (11284, 'ANC-M16', 26, 0),
    (17110, 'RIV-ALU', 19, 0),
    (14883, 'BOX-LRG', 8, 0),
    (12409, 'BLT-M10', 23, 0),
    (13042, 'BOX-LRG', 35, 0),
    (15898, 'GLV-NIT', 33, 0),
    (14191, 'CBL-ARM', 22, 0),
    (13042, 'TAPE-BRN', 44, 3),
    (14191, 'RLY-DIN', 15, 0),
    (11609, 'HLM-WHT', 5, 0),
    (11284, 'WSH-M16', 38, 5),
    (14742, 'GLV-NIT', 39, 0);
  INSERT INTO shipments (delivery_id, carrier, dock) VALUES
    (13197, 'Redway Haulage', 'North'),
    (11284, 'Moorland Transport', 'North'),
    (13660, 'Parcelink', 'South'),
    (14191, 'Redway Haulage', 'North'),
    (14742, 'Parcelink', 'East');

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
        args: {name: Blackwood Packaging}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 41784}
        pick: {where: {invoice_no: INV-4332, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - tool: list_invoice_lines
        args: {invoice_id: 27261}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8041}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 19691}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 19691}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 13660}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2017-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 13042}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2017-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 41784}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 27261, account_id: 33200, amount: 1247.47}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 27261, amount: 209.08}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND((SELECT total FROM step2) - SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: Dispute the invoice total less the payment.
      - tool: submit
        args: {answer: 1247.47}
        computed:
          answer: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
  - type: recovery
    note: Tries list_invoice_files before list_invoice_lines.
    score: 0.99
    steps:
      - tool: find_supplier
        args: {name: Blackwood Packaging}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 41784}
        pick: {where: {invoice_no: INV-4332, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - {tool: list_invoice_files, args: {invoice_id: 27261}}
      - tool: list_invoice_lines
        args: {invoice_id: 27261}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8041}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 19691}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 19691}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 13660}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 13042}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 41784}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 27261, account_id: 33200, amount: 1247.47}
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 27261, amount: 209.08}
        reasoning: Dispute the invoice total less the payment.
      - {tool: submit, args: {answer: 1247.47}}
  - type: instructive
    note: Takes the row of list_bank_accounts with status = 'pending'.
    score: 0
    steps:
      - {tool: find_supplier, args: {name: Blackwood Packaging}}
      - tool: list_invoices
        args: {supplier_id: 41784}
        pick: {where: {invoice_no: INV-4332, status: open}}
      - {tool: list_invoice_lines, args: {invoice_id: 27261}}
      - {tool: find_orders, args: {po_number: PO-8041}, pick: {where: {status: approved}}}
      - {tool: list_order_lines, args: {order_id: 19691}}
      - {tool: list_deliveries, args: {order_id: 19691}}
      - {tool: list_delivery_lines, args: {delivery_id: 13660}}
      - {tool: list_delivery_lines, args: {delivery_id: 13042}}
      - {tool: list_bank_accounts, args: {supplier_id: 41784}, pick: {where: {status: pending}}}
      - {tool: pay_invoice, args: {invoice_id: 27261, account_id: 33546, amount: 1247.47}}
      - {tool: raise_dispute, args: {invoice_id: 27261, amount: 209.08}}
      - {tool: submit, args: {answer: 1247.47}}

rubric:
  - id: paid
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, account_id, amount FROM payments
    expect: [[27261, 33200, 1247.47]]
  - id: disputed
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, amount FROM disputes
    expect: [[27261, 209.08]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 1247.47
    after_writes: true
    rests_on: [BOX-LRG, 75, 15.05, TAPE-BRN, 44, 7.45, 14.06, 40]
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
