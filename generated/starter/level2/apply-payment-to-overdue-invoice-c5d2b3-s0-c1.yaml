# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: apply-payment-to-overdue-invoice-c5d2b3-s0-c1
family: apply-payment-to-overdue-invoice-c5d2b3
title: Apply a customer's payment to their oldest overdue invoice
kind: workflow
domain: enterprise
complexity: medium
tags: [receivables, payments, invoices]

prompt: >-
  We have an unapplied payment from ap@harlow-east.example.com, received on 2025-06-03. Please put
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
    (11487, 'Harlow Logistics', 'ap@harlow-east.example.com', 0),
    (12803, 'Harlow Logistics', 'ap@harlow-west.example.com', 0),
    (14323, 'Brightwater Labs', 'finance@brightwater.example.com', 0),
    (15689, 'Okafor Engineering', 'accounts@okafor.example.com', 0),
    (16826, 'Lindqvist Foods', 'payables@lindqvist.example.com', 0);
  INSERT INTO suppliers (id, name, email, category) VALUES
    (35097, 'Marden Packaging', 'sales@marden.example.org', 'Packaging'),
    (38624, 'Tanaka Components', 'orders@tanaka.example.org', 'Electronics'),
    (39096, 'Alder Office Supply', 'desk@alder.example.org', 'Stationery');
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
    (53778, 11487, 'INV-70412', '2025-02-12', 1260.4, 1260.4, 'paid'),
    (53997, 11487, 'INV-70688', '2025-04-18', 4820.75, 0.0, 'overdue'),
    (54123, 11487, 'INV-70731', '2025-03-21', 3975.6, 640.25, 'overdue'),
    (54694, 11487, 'INV-71190', '2025-07-04', 2215.35, 0.0, 'open'),
    (54820, 12803, 'INV-70355', '2025-01-30', 5130.9, 0.0, 'disputed'),
    (55277, 12803, 'INV-70497', '2025-02-27', 2890.15, 0.0, 'overdue'),
    (55658, 12803, 'INV-70806', '2025-04-09', 6342.8, 0.0, 'overdue'),
    (56034, 14323, 'INV-70428', '2025-02-05', 7418.2, 0.0, 'void'),
    (56417, 14323, 'INV-70652', '2025-05-02', 3066.45, 0.0, 'overdue'),
    (56533, 14323, 'INV-70719', '2025-03-14', 7184.95, 1525.5, 'overdue'),
    (57075, 14323, 'INV-71224', '2025-07-11', 1893.7, 0.0, 'open'),
    (57384, 15689, 'INV-70391', '2025-01-24', 2478.65, 2478.65, 'paid'),
    (57742, 15689, 'INV-70774', '2025-04-03', 9256.3, 0.0, 'overdue'),
    (58065, 15689, 'INV-70958', '2025-05-16', 3412.85, 0.0, 'overdue'),
    (58353, 16826, 'INV-70463', '2025-02-19', 1744.55, 0.0, 'disputed'),
    (58504, 16826, 'INV-70842', '2025-05-09', 5967.1, 0.0, 'overdue'),
    (58916, 16826, 'INV-70915', '2025-04-25', 4539.25, 815.8, 'overdue'),
    (59291, 16826, 'INV-71267', '2025-07-18', 2681.9, 0.0, 'open');
  INSERT INTO quotes (id, customer_id, quote_no, valid_until, quoted_price) VALUES
    (20340, 11487, 'QT-5521', '2025-07-31', 8140.5),
    (21788, 12803, 'QT-5538', '2025-08-08', 3729.95),
    (22239, 14323, 'QT-5546', '2025-08-15', 11260.75),
    (23877, 15689, 'QT-5570', '2025-07-25', 6033.4),
    (25259, 16826, 'QT-5584', '2025-08-22', 2954.65);
  INSERT INTO contracts (id, customer_id, service, renews_on) VALUES
    (45400, 11487, 'Scanner maintenance', '2026-01-15'),
    (46308, 12803, 'Printer leasing', '2025-11-03'),
    (47686, 14323, 'Equipment calibration', '2025-12-08'),
    (48750, 15689, 'On-site support', '2026-02-02'),
    (50908, 16826, 'Cold room monitoring', '2025-10-20');
  INSERT INTO shipments (id, customer_id, shipped_on, carrier) VALUES
    (60423, 11487, '2025-05-20', 'Redline Freight'),
    (62080, 12803, '2025-03-06', 'Coastal Express'),
    (63411, 14323, '2025-05-27', 'Redline Freight'),
    (64387, 15689, '2025-04-14', 'Summit Haulage'),
    (65803, 16826, '2025-05-30', 'Coastal Express');
  INSERT INTO payments (id, customer_id, received_on, amount, status, invoice_id) VALUES
    (28510, 11487, '2025-02-10', 1260.4, 'applied', 53778),
    (28690, 11487, '2025-03-19', 640.25, 'applied', 54123),
    (29104, 11487, '2025-06-03', 1482.7, 'unapplied', NULL),
    (29659, 12803, '2025-06-03', 1937.45, 'bounced', NULL),
    (30053, 12803, '2025-06-03', 1164.85, 'unapplied', NULL),
    (30563, 14323, '2025-03-11', 1525.5, 'applied', 56533),
    (31070, 14323, '2025-06-05', 2347.15, 'unapplied', NULL),
    (31796, 15689, '2025-01-22', 2478.65, 'applied', 57384),
    (31830, 15689, '2025-06-06', 3412.85, 'unapplied', NULL),
    (32680, 15689, '2025-05-28', 1096.2, 'bounced', NULL),
    (33188, 16826, '2025-04-23', 815.8, 'applied', 58916),
    (33510, 16826, '2025-06-09', 2758.35, 'unapplied', NULL),
    (33933, 16826, '2025-06-11', 573.6, 'unapplied', NULL);

tools:
  - name: list_payments
    description: List a customer's payments, with date received, amount and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS payment_id, received_on, amount, status FROM payments WHERE customer_id = :customer_id ORDER BY id
  - name: list_quotes
    description: List a customer's quotes, with expiry date and quoted price.
    role: noise
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT quote_no, valid_until, quoted_price FROM quotes WHERE customer_id = :customer_id ORDER BY id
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
  - name: message_customer
    description: Send a message to a customer's billing contact.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages (customer_id, body) VALUES (:customer_id, :body)
  - name: find_customer
    description: Find a customer by their billing email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE billing_email = :email
  - name: list_invoices
    description: List a customer's invoices, with due date, total, amount paid and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS invoice_id, invoice_no, due_on, total, amount_paid, status FROM invoices WHERE customer_id = :customer_id ORDER BY id
  - name: list_shipments
    description: List a customer's shipments, with the date sent and the carrier.
    role: noise
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT shipped_on, carrier FROM shipments WHERE customer_id = :customer_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: ap@harlow-east.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 11487}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 11487}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 29104, invoice_id: 54123}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 11487
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - tool: submit
        args: {answer: 1852.65}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: ap@harlow-east.example.com}}
      - tool: list_payments
        args: {customer_id: 11487}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
      - tool: list_invoices
        args: {customer_id: 11487}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 29104, invoice_id: 54123}}
      - tool: submit
        args: {answer: 1852.65}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: recovery
    note: Tries list_quotes before list_payments.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: ap@harlow-east.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - {tool: list_quotes, args: {customer_id: 11487}}
      - tool: list_payments
        args: {customer_id: 11487}
        pick: {where: {received_on: "2025-06-03", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 11487}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 29104, invoice_id: 54123}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 11487
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - {tool: submit, args: {answer: 1852.65}}
  - type: instructive
    note: Takes the row of list_payments with received_on = '2025-02-10' and status = 'applied'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: ap@harlow-east.example.com}}
      - tool: list_payments
        args: {customer_id: 11487}
        pick: {where: {received_on: "2025-02-10", status: applied}}
      - tool: list_invoices
        args: {customer_id: 11487}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 28510, invoice_id: 54123}}
      - tool: message_customer
        args:
          customer_id: 11487
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
      - {tool: submit, args: {answer: 2074.95}}

rubric:
  - id: payment_applied
    check: state
    weight: 0.267
    sql: |-
      SELECT invoice_id, status FROM payments WHERE id = 29104
    expect: [[54123, applied]]
  - id: invoice_credited
    check: state
    weight: 0.267
    sql: |-
      SELECT ROUND(amount_paid, 2) FROM invoices WHERE id = 54123
    expect: [[2122.95]]
  - id: customer_told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[11487]]
  - {id: right_answer, check: answer, weight: 0.267, expect: 1852.65}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: apply a customer's payment to their oldest overdue invoice
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
