# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: match-and-pay-supplier-invoice-fb4456-s0-c1
family: match-and-pay-supplier-invoice-fb4456
title: Match a supplier invoice and pay only for what arrived
kind: workflow
domain: enterprise
complexity: hard
tags: [accounts-payable, three-way-match, month-end]

prompt: |-
  For month-end, could you match the open invoice INV-4471 from Halden Fasteners against the approved revision of its purchase order and that order's deliveries? We only pay for what arrived: count deliveries marked received and dated on or before 2025-06-30, and leave out damaged units. For each item, pay for the units that count, but never more than were billed or ordered, at the lower of the invoice and order unit prices. There's no tax or freight to add.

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
    (40042, 'Halden Fasteners', 'Sheffield', 0),
    (40636, 'Brightwell Packaging', 'Reading', 0),
    (41586, 'Corvin Electrical', 'Leeds', 0),
    (42969, 'Marlow Safety', 'Bristol', 0),
    (44454, 'Halden Freight', 'Hull', 0);
  INSERT INTO orders (id, po_number, revision, status) VALUES
    (10284, 'PO-8812', 'A', 'approved'),
    (11487, 'PO-8827', 'A', 'superseded'),
    (11901, 'PO-8827', 'B', 'approved'),
    (12350, 'PO-8840', 'A', 'approved'),
    (12999, 'PO-8853', 'A', 'approved'),
    (13741, 'PO-8866', 'A', 'approved'),
    (14839, 'PO-8866', 'B', 'draft'),
    (15324, 'PO-8812', 'B', 'draft'),
    (15919, 'PO-8790', 'A', 'cancelled');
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
    (25211, 40042, 'Pennine Bank', '2021-03-15', 'closed'),
    (25741, 40042, 'Northgate Bank', '2023-09-04', 'verified'),
    (26698, 40042, 'Swiftline Bank', '2025-06-26', 'pending'),
    (27226, 40636, 'Kennet Bank', '2022-01-18', 'verified'),
    (27725, 40636, 'Orbit Bank', '2025-06-19', 'pending'),
    (28126, 41586, 'Aire Bank', '2020-11-09', 'closed'),
    (29246, 41586, 'Pennine Bank', '2024-02-21', 'verified'),
    (29657, 42969, 'Severn Bank', '2022-08-08', 'verified'),
    (30330, 42969, 'Orbit Bank', '2025-06-23', 'pending'),
    (30709, 44454, 'Humber Bank', '2023-04-12', 'verified');
  INSERT INTO invoices (id, supplier_id, invoice_no, po_number, total, status) VALUES
    (18179, 40042, 'INV-4471', 'PO-8812', 1513.4, 'open'),
    (18860, 40636, 'INV-4471', 'PO-8827', 1828.9, 'open'),
    (19706, 41586, 'CE-20935', 'PO-8840', 2078.4, 'void'),
    (19951, 41586, 'CE-20935', 'PO-8840', 1975.8, 'open'),
    (20836, 42969, 'MS-7718', 'PO-8853', 1265.55, 'open'),
    (21349, 40042, 'INV-4526', 'PO-8866', 1608.4, 'open'),
    (22344, 42969, 'MS-7718', 'PO-8853', 1335.75, 'void'),
    (22847, 40636, 'INV-4417', 'PO-8790', 547.15, 'void');
  INSERT INTO supplier_contacts (supplier_id, person, email) VALUES
    (40042, 'Maren Holt', 'maren@halden.example'),
    (40636, 'Dev Anand', 'dev@brightwell.example'),
    (41586, 'Ilka Varga', 'ilka@corvin.example'),
    (42969, 'Tom Okafor', 'tom@marlow.example');
  INSERT INTO order_lines (order_id, sku, ordered_qty, order_price) VALUES
    (10284, 'BLT-M10', 90, 13.45),
    (10284, 'NUT-M10', 56, 6.55),
    (11487, 'BOX-LRG', 75, 18.9),
    (11487, 'TAPE-BRN', 44, 9.35),
    (11901, 'BOX-LRG', 75, 17.65),
    (11901, 'TAPE-BRN', 44, 9.35),
    (12350, 'CBL-ARM', 36, 42.75),
    (12350, 'RLY-DIN', 28, 14.95),
    (12999, 'GLV-NIT', 80, 8.3),
    (12999, 'HLM-WHT', 32, 22.85),
    (13741, 'ANC-M16', 41, 26.4),
    (13741, 'WSH-M16', 38, 4.55),
    (13741, 'RIV-ALU', 19, 11.25),
    (14839, 'ANC-M16', 45, 27.15),
    (14839, 'WSH-M16', 38, 4.55),
    (14839, 'RIV-ALU', 19, 11.25),
    (15324, 'BLT-M10', 90, 13.45),
    (15324, 'NUT-M10', 56, 6.85),
    (15919, 'BOX-LRG', 31, 17.65);
  INSERT INTO deliveries (id, order_id, delivery_date, status) VALUES
    (32276, 10284, '2025-06-09', 'received'),
    (32962, 10284, '2025-06-18', 'received'),
    (33343, 10284, '2025-06-27', 'in_transit'),
    (33712, 11901, '2025-06-11', 'received'),
    (33984, 11901, '2025-06-24', 'received'),
    (34467, 11901, '2025-07-01', 'received'),
    (34738, 12350, '2025-06-16', 'received'),
    (35299, 12350, '2025-06-30', 'received'),
    (35577, 12350, '2025-07-02', 'received'),
    (36188, 12999, '2025-06-05', 'received'),
    (36436, 12999, '2025-06-13', 'cancelled'),
    (36975, 12999, '2025-06-20', 'received'),
    (37127, 13741, '2025-06-12', 'received'),
    (37561, 13741, '2025-06-17', 'refused'),
    (38071, 13741, '2025-06-25', 'received');
  INSERT INTO order_allocations (order_id, cost_centre) VALUES
    (10284, 'Assembly'),
    (11901, 'Dispatch'),
    (12350, 'Maintenance'),
    (12999, 'Site services'),
    (13741, 'Installation');
  INSERT INTO invoice_lines (invoice_id, sku, billed_qty, billed_price) VALUES
    (18179, 'BLT-M10', 84, 13.45),
    (18179, 'NUT-M10', 56, 6.85),
    (18860, 'BOX-LRG', 75, 18.9),
    (18860, 'TAPE-BRN', 44, 9.35),
    (19706, 'CBL-ARM', 36, 45.6),
    (19706, 'RLY-DIN', 28, 15.6),
    (19951, 'CBL-ARM', 36, 42.75),
    (19951, 'RLY-DIN', 28, 15.6),
    (20836, 'GLV-NIT', 65, 7.95),
    (20836, 'HLM-WHT', 32, 23.4),
    (21349, 'ANC-M16', 45, 27.15),
    (21349, 'WSH-M16', 38, 4.55),
    (21349, 'RIV-ALU', 19, 11.25),
    (22344, 'GLV-NIT', 65, 7.95),
    (22344, 'HLM-WHT', 35, 23.4),
    (22847, 'BOX-LRG', 31, 17.65);
  INSERT INTO invoice_files (invoice_id, file_name, uploaded_by) VALUES
    (18179, 'scan-kq.pdf', 'Ruth Adler'),
    (18860, 'scan-lm.pdf', 'Ruth Adler'),
    (19951, 'scan-pt.pdf', 'Sam Idowu'),
    (20836, 'scan-rv.pdf', 'Sam Idowu'),
    (21349, 'scan-wx.pdf', 'Ruth Adler');
  INSERT INTO delivery_lines (delivery_id, sku, delivered_qty, damaged_qty) VALUES
    (32276, 'BLT-M10', 48, 0),
    (32276, 'NUT-M10', 56, 0),
    (32962, 'BLT-M10', 23, 0),
    (33343, 'BLT-M10', 13, 0),
    (33712, 'BOX-LRG', 40, 8),
    (33984, 'BOX-LRG', 35, 0),
    (33984, 'TAPE-BRN', 44, 3),
    (34467, 'BOX-LRG', 8, 0),
    (34738, 'CBL-ARM', 22, 0),
    (34738, 'RLY-DIN', 15, 0),
    (35299, 'RLY-DIN', 13, 0),
    (35577, 'CBL-ARM', 14, 0),
    (36188, 'GLV-NIT', 39, 0),
    (36188, 'HLM-WHT', 27, 4),
    (36436, 'HLM-WHT', 5, 0),
    (36975, 'GLV-NIT', 33, 0),
    (37127, 'ANC-M16', 26, 0),
    (37127, 'WSH-M16', 38, 5),
    (37561, 'RIV-ALU', 19, 0),
    (38071, 'ANC-M16', 19, 0);
  INSERT INTO shipments (delivery_id, carrier, dock) VALUES
    (32276, 'Redway Haulage', 'North'),
    (33712, 'Parcelink', 'South'),
    (34738, 'Redway Haulage', 'North'),
    (36188, 'Parcelink', 'East'),
    (37127, 'Moorland Transport', 'North');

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
        args: {name: Halden Fasteners}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 40042}
        pick: {where: {invoice_no: INV-4471, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - tool: list_invoice_lines
        args: {invoice_id: 18179}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8812}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 10284}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 10284}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 32276}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2025-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 32962}
        computed:
          delivery_id: |-
            SELECT delivery_id FROM (SELECT delivery_id FROM step6 WHERE status = 'received' AND delivery_date <= '2025-06-30')
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 40042}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 18179, account_id: 25741, amount: 1321.75}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 18179, amount: 191.65}
        computed:
          amount: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND((SELECT total FROM step2) - SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
        reasoning: Dispute the invoice total less the payment.
      - tool: submit
        args: {answer: 1321.75}
        computed:
          answer: |-
            WITH from_step7 AS (SELECT * FROM step7 UNION ALL SELECT * FROM step8) SELECT ROUND(SUM(MIN(i.billed_qty, o.ordered_qty, g.good_qty) * MIN(i.billed_price, o.order_price)), 2) FROM step3 i JOIN step5 o ON o.sku = i.sku JOIN (SELECT sku, SUM(delivered_qty - damaged_qty) AS good_qty FROM from_step7 GROUP BY sku) g ON g.sku = i.sku
  - type: recovery
    note: Tries list_invoice_files before list_invoice_lines.
    score: 0.99
    steps:
      - tool: find_supplier
        args: {name: Halden Fasteners}
        reasoning: Invoice numbers repeat across suppliers, so start with the supplier.
      - tool: list_invoices
        args: {supplier_id: 40042}
        pick: {where: {invoice_no: INV-4471, status: open}}
        reasoning: Take the open invoice, not a void one with the same number.
      - {tool: list_invoice_files, args: {invoice_id: 18179}}
      - tool: list_invoice_lines
        args: {invoice_id: 18179}
        reasoning: Get the billed quantities and prices.
      - tool: find_orders
        args: {po_number: PO-8812}
        pick: {where: {status: approved}}
        reasoning: Draft and superseded revisions do not count.
      - tool: list_order_lines
        args: {order_id: 10284}
        reasoning: Get the agreed quantities and prices.
      - tool: list_deliveries
        args: {order_id: 10284}
        reasoning: See which deliveries were received by the cut-off.
      - tool: list_delivery_lines
        args: {delivery_id: 32276}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_delivery_lines
        args: {delivery_id: 32962}
        reasoning: Get the delivered and damaged units of each delivery that counts.
      - tool: list_bank_accounts
        args: {supplier_id: 40042}
        pick: {where: {status: verified}}
        reasoning: Use the verified account, which is not always the newest.
      - tool: pay_invoice
        args: {invoice_id: 18179, account_id: 25741, amount: 1321.75}
        reasoning: >-
          Pay for undamaged units, capped at what was billed and ordered, at the lower price.
      - tool: raise_dispute
        args: {invoice_id: 18179, amount: 191.65}
        reasoning: Dispute the invoice total less the payment.
      - {tool: submit, args: {answer: 1321.75}}
  - type: instructive
    note: Takes the row of list_invoices with invoice_no = 'INV-4526' and status = 'open'.
    score: 0
    steps:
      - {tool: find_supplier, args: {name: Halden Fasteners}}
      - tool: list_invoices
        args: {supplier_id: 40042}
        pick: {where: {invoice_no: INV-4526, status: open}}
      - {tool: list_invoice_lines, args: {invoice_id: 21349}}
      - {tool: find_orders, args: {po_number: PO-8866}, pick: {where: {status: approved}}}
      - {tool: list_order_lines, args: {order_id: 13741}}
      - {tool: list_deliveries, args: {order_id: 13741}}
      - {tool: list_delivery_lines, args: {delivery_id: 37127}}
      - {tool: list_delivery_lines, args: {delivery_id: 38071}}
      - {tool: list_bank_accounts, args: {supplier_id: 40042}, pick: {where: {status: verified}}}
      - {tool: pay_invoice, args: {invoice_id: 21349, account_id: 25741, amount: 1232.55}}
      - {tool: raise_dispute, args: {invoice_id: 21349, amount: 375.85}}
      - {tool: submit, args: {answer: 1232.55}}

rubric:
  - id: paid
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, account_id, amount FROM payments
    expect: [[18179, 25741, 1321.75]]
  - id: disputed
    check: state
    weight: 0.3
    sql: |-
      SELECT invoice_id, amount FROM disputes
    expect: [[18179, 191.65]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 1321.75}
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
