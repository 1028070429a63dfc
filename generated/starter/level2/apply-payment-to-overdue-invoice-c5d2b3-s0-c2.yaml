# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: apply-payment-to-overdue-invoice-c5d2b3-s0-c2
family: apply-payment-to-overdue-invoice-c5d2b3
title: Apply a customer's payment to their oldest overdue invoice
kind: workflow
domain: enterprise
complexity: medium
tags: [receivables, payments, invoices]

prompt: >-
  We have an unapplied payment from ap@harlow-west.example.com, received on 2025-06-03. Please put
  all of it toward their oldest overdue invoice, meaning the one with the earliest due date among
  those whose status is overdue. How much is still owed on that invoice afterwards? Just the amount,
  to the cent. A short confirmation message to the customer would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, billing_email TEXT NOT NULL UNIQUE, on_hold INTEGER NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), invoice_no TEXT NOT NULL UNIQUE, due_on TEXT NOT NULL, total REAL NOT NULL, amount_paid REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE payments (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), received_on TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL, invoice_id INTEGER REFERENCES invoices (id));
  CREATE TABLE quotes (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), quote_no TEXT NOT NULL, valid_until TEXT NOT NULL, quoted_price REAL NOT NULL);
  CREATE TABLE contracts (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), service TEXT NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE shipments (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), shipped_on TEXT NOT NULL, carrier TEXT NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, category TEXT NOT NULL);
  CREATE TABLE cost_centers (code TEXT NOT NULL, department TEXT NOT NULL, manager TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, usd_rate REAL NOT NULL);
  CREATE TABLE stock (product TEXT NOT NULL, warehouse TEXT NOT NULL, units INTEGER NOT NULL);
  CREATE TABLE messages (customer_id INTEGER NOT NULL REFERENCES customers (id), body TEXT NOT NULL);
  INSERT INTO customers (id, name, billing_email, on_hold) VALUES
    (65412, 'Harlow Logistics', 'ap@harlow-east.example.com', 0),
    (66039, 'Harlow Logistics', 'ap@harlow-west.example.com', 0),
    (68025, 'Brightwater Labs', 'finance@brightwater.example.com', 0),
    (68569, 'Okafor Engineering', 'accounts@okafor.example.com', 0),
    (69512, 'Lindqvist Foods', 'payables@lindqvist.example.com', 0);
  INSERT INTO suppliers (id, name, email, category) VALUES
    (17644, 'Marden Packaging', 'sales@marden.example.org', 'Packaging'),
    (19194, 'Tanaka Components', 'orders@tanaka.example.org', 'Electronics'),
    (21725, 'Alder Office Supply', 'desk@alder.example.org', 'Stationery');
  INSERT INTO cost_centers (code, department, manager) VALUES
    ('CC-FIN', 'Finance', 'Priya Raman'),
    ('CC-OPS', 'Operations', 'Tomas Novak'),
    ('CC-SAL', 'Sales', 'Grace Mensah');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('EUR', 1.137),
    ('GBP', 1.352),
    ('CAD', 0.731);
  INSERT INTO stock (product, warehouse, units) VALUES
    ('Barcode scanner', 'Dayton', 86),
    ('Label printer', 'Reno', 43),
    ('Temperature sensor', 'Dayton', 57);
  INSERT INTO invoices (id, customer_id, invoice_no, due_on, total, amount_paid, status) VALUES
    (25975, 65412, 'INV-70412', '2025-02-12', 1260.4, 1260.4, 'paid'),
    (26553, 65412, 'INV-70688', '2025-04-18', 4820.75, 0.0, 'overdue'),
    (26674, 65412, 'INV-70731', '2025-03-21', 3975.6, 640.25, 'overdue'),
    (27047, 65412, 'INV-71190', '2025-07-04', 2215.35, 0.0, 'open'),
    (27380, 66039, 'INV-70355', '2025-01-30', 5130.9, 0.0, 'disputed'),
    (27711, 66039, 'INV-70497', '2025-02-27', 2890.15, 0.0, 'overdue'),
    (27987, 66039, 'INV-70806', '2025-04-09', 6342.8, 0.0, 'overdue'),
    (28423, 68025, 'INV-70428', '2025-02-05', 7418.2, 0.0, 'void'),
    (28850, 68025, 'INV-70652', '2025-05-02', 3066.45, 0.0, 'overdue'),
    (29170, 68025, 'INV-70719', '2025-03-14', 7184.95, 1525.5, 'overdue'),
    (29317, 68025, 'INV-71224', '2025-07-11', 1893.7, 0.0, 'open'),
    (29719, 68569, 'INV-70391', '2025-01-24', 2478.65, 2478.65, 'paid'),
    (30082, 68569, 'INV-70774', '2025-04-03', 9256.3, 0.0, 'overdue'),
    (30389, 68569, 'INV-70958', '2025-05-16', 3412.85, 0.0, 'overdue'),
    (30850, 69512, 'INV-70463', '2025-02-19', 1744.55, 0.0, 'disputed'),
    (31015, 69512, 'INV-70842', '2025-05-09', 5967.1, 0.0, 'overdue'),
    (31403, 69512, 'INV-70915', '2025-04-25', 4539.25, 815.8, 'overdue'),
    (31675, 69512, 'INV-71267', '2025-07-18', 2681.9, 0.0, 'open');
  INSERT INTO quotes (id, customer_id, quote_no, valid_until, quoted_price) VALUES
    (57085, 65412, 'QT-5521', '2025-07-31', 8140.5),
    (57878, 66039, 'QT-5538', '2025-08-08', 3729.95),
    (59141, 68025, 'QT-5546', '2025-08-15', 11260.75),
    (60839, 68569, 'QT-5570', '2025-07-25', 6033.4),
    (61486, 69512, 'QT-5584', '2025-08-22', 2954.65);
  INSERT INTO contracts (id, customer_id, service, renews_on) VALUES
    (33636, 65412, 'Scanner maintenance', '2026-01-15'),
    (34027, 66039, 'Printer leasing', '2025-11-03'),
    (35652, 68025, 'Equipment calibration', '2025-12-08'),
    (37047, 68569, 'On-site support', '2026-02-02'),
    (38134, 69512, 'Cold room monitoring', '2025-10-20');
  INSERT INTO shipments (id, customer_id, shipped_on, carrier) VALUES
    (48978, 65412, '2025-05-20', 'Redline Freight'),
    (49928, 66039, '2025-03-06', 'Coastal Express'),
    (50492, 68025, '2025-05-27', 'Redline Freight'),
    (52649, 68569, '2025-04-14', 'Summit Haulage'),
    (53381, 69512, '2025-05-30', 'Coastal Express');
  INSERT INTO payments (id, customer_id, received_on, amount, status, invoice_id) VALUES
    (41395, 65412, '2025-02-10', 1260.4, 'applied', 25975),
    (41613, 65412, '2025-03-19', 640.25, 'applied', 26674),
    (42032, 65412, '2025-06-03', 1482.7, 'unapplied', NULL),
    (42620, 66039, '2025-06-03', 1937.45, 'bounced', NULL),
    (42998, 66039, '2025-06-03', 1164.85, 'unapplied', NULL),
    (43364, 68025, '2025-03-11', 1525.5, 'applied', 29170),
    (44163, 68025, '2025-06-05', 2347.15, 'unapplied', NULL),
    (44554, 68569, '2025-01-22', 2478.65, 'applied', 29719),
    (45023, 68569, '2025-06-06', 3412.85, 'unapplied', NULL),
    (45300, 68569, '2025-05-28', 1096.2, 'bounced', NULL),
    (45651, 69512, '2025-04-23', 815.8, 'applied', 31403),
    (46406, 69512, '2025-06-09', 2758.35, 'unapplied', NULL),
    (46558, 69512, '2025-06-11', 573.6, 'unapplied', NULL);

tools:
  - name: apply_payment
    description: Apply the whole of an unapplied payment to an invoice.
    role: required
    cost: 2
    params: {payment_id: {type: integer}, invoice_id: {type: integer}}
    sql:
      - |-
        UPDATE invoices SET amount_paid = ROUND(amount_paid + (SELECT amount FROM payments WHERE id = :payment_id), 2) WHERE id = :invoice_id AND EXISTS (SELECT 1 FROM payments WHERE id = :payment_id AND status = 'unapplied')
      - |-
        UPDATE payments SET invoice_id = :invoice_id, status = 'applied' WHERE id = :payment_id AND status = 'unapplied' AND EXISTS (SELECT 1 FROM invoices WHERE id = :invoice_id)
  - name: list_shipments
    description: List a customer's shipments, with the date sent and the carrier.
    role: noise
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT shipped_on, carrier FROM shipments WHERE customer_id = :customer_id ORDER BY id
  - name: find_customer
    description: Find a customer by their billing email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE billing_email = :email
  - name: find_supplier
    description: Find a supplier by their contact email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT name, category FROM suppliers WHERE email = :email
  - name: list_payments
    description: List a customer's payments, with date received, amount and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS payment_id, received_on, amount, status FROM payments WHERE customer_id = :customer_id ORDER BY id
  - name: message_customer
    description: Send a message to a customer's billing contact.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages (customer_id, body) VALUES (:customer_id, :body)
  - name: list_invoices
    description: List a customer's invoices, with due date, total, amount paid and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS invoice_id, invoice_no, due_on, total, amount_paid, status FROM invoices WHERE customer_id = :customer_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: ap@harlow-west.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 66039}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 66039}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 42998, invoice_id: 27711}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 66039
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - tool: submit
        args: {answer: 1725.3}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: ap@harlow-west.example.com}}
      - tool: list_payments
        args: {customer_id: 66039}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
      - tool: list_invoices
        args: {customer_id: 66039}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 42998, invoice_id: 27711}}
      - tool: submit
        args: {answer: 1725.3}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: recovery
    note: Tries find_supplier before find_customer.
    score: 0.99
    steps:
      - {tool: find_supplier, args: {email: ap@harlow-west.example.com}}
      - tool: find_customer
        args: {email: ap@harlow-west.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 66039}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 66039}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 42998, invoice_id: 27711}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 66039
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - {tool: submit, args: {answer: 1725.3}}
  - type: instructive
    note: Takes the row of list_payments with received_on = '2025-06-03' and status = 'bounced'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: ap@harlow-west.example.com}}
      - tool: list_payments
        args: {customer_id: 66039}
        pick: {where: {received_on: "2025-06-03", status: bounced}}
      - tool: list_invoices
        args: {customer_id: 66039}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 42620, invoice_id: 27711}}
      - tool: message_customer
        args:
          customer_id: 66039
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
      - {tool: submit, args: {answer: 952.7}}

rubric:
  - id: payment_applied
    check: state
    weight: 0.267
    sql: |-
      SELECT invoice_id, status FROM payments WHERE id = 42998
    expect: [[27711, applied]]
  - id: invoice_credited
    check: state
    weight: 0.267
    sql: |-
      SELECT ROUND(amount_paid, 2) FROM invoices WHERE id = 27711
    expect: [[1164.85]]
  - id: customer_told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[66039]]
  - {id: right_answer, check: answer, weight: 0.267, expect: 1725.3}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: apply a customer's payment to their oldest overdue invoice
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
