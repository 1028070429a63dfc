# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: apply-payment-to-overdue-invoice-c5d2b3-s0-c1
family: apply-payment-to-overdue-invoice-c5d2b3
title: Apply a customer's payment to their oldest overdue invoice
kind: workflow
domain: enterprise
complexity: medium
tags: [receivables, payments, invoices]

prompt: >-
  We have an unapplied payment from ap@hamada-east.example.com, received on 2025-12-02. Please put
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
    (20374, 'Hamada Logistics', 'ap@hamada-east.example.com', 0),
    (21499, 'Barros Labs', 'finance@barros.example.com', 0),
    (22046, 'Olsen Engineering', 'accounts@olsen.example.com', 0),
    (23587, 'Hamada Logistics', 'ap@hamada-west.example.com', 0),
    (24686, 'Lozano Foods', 'payables@lozano.example.com', 0);
  INSERT INTO suppliers (id, name, email, category) VALUES
    (59215, 'Moreau Packaging', 'sales@moreau.example.org', 'Packaging'),
    (60904, 'Adeyemi Office Supply', 'desk@adeyemi.example.org', 'Stationery'),
    (62504, 'Tavares Components', 'orders@tavares.example.org', 'Electronics');
  INSERT INTO cost_centers (code, department, manager) VALUES
    ('CC-SAL', 'Sales', 'Karim Kaplan'),
    ('CC-FIN', 'Finance', 'Valentin Ueda'),
    ('CC-OPS', 'Operations', 'Kirsten Ndiaye');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('CAD', 0.731),
    ('EUR', 1.137),
    ('GBP', 1.352);
  INSERT INTO stock (product, warehouse, units) VALUES
    ('Label printer', 'Reno', 43),
    ('Barcode scanner', 'Dayton', 86),
    ('Temperature sensor', 'Dayton', 57);
  INSERT INTO invoices (id, customer_id, invoice_no, due_on, total, amount_paid, status) VALUES
    (51675, 21499, 'INV-90573', '2025-10-31', 3500.41, 0.0, 'overdue'),
    (51941, 22046, 'INV-90879', '2025-11-14', 3895.84, 0.0, 'overdue'),
    (52433, 23587, 'INV-90727', '2025-10-08', 7240.43, 0.0, 'overdue'),
    (52800, 24686, 'INV-91188', '2026-01-16', 3061.44, 0.0, 'open'),
    (53179, 23587, 'INV-90276', '2025-07-31', 5857.02, 0.0, 'disputed'),
    (53268, 20374, 'INV-90652', '2025-09-19', 4538.23, 730.86, 'overdue'),
    (53802, 24686, 'INV-90384', '2025-08-20', 1991.44, 0.0, 'disputed'),
    (54045, 22046, 'INV-90695', '2025-10-02', 10566.25, 0.0, 'overdue'),
    (54492, 24686, 'INV-90763', '2025-11-07', 6811.56, 0.0, 'overdue'),
    (54624, 21499, 'INV-90349', '2025-08-06', 8468.02, 0.0, 'void'),
    (55065, 21499, 'INV-90640', '2025-09-12', 8201.76, 1741.39, 'overdue'),
    (55246, 22046, 'INV-90312', '2025-07-25', 2829.43, 2829.43, 'paid'),
    (55639, 21499, 'INV-91145', '2026-01-09', 2161.7, 0.0, 'open'),
    (56199, 20374, 'INV-91111', '2026-01-02', 2528.87, 0.0, 'open'),
    (56253, 23587, 'INV-90418', '2025-08-28', 3299.16, 0.0, 'overdue'),
    (56835, 20374, 'INV-90333', '2025-08-13', 1438.77, 1438.77, 'paid'),
    (57008, 24686, 'INV-90836', '2025-10-24', 5181.64, 931.25, 'overdue'),
    (57447, 20374, 'INV-90609', '2025-10-17', 5502.98, 0.0, 'overdue');
  INSERT INTO quotes (id, customer_id, quote_no, valid_until, quoted_price) VALUES
    (43578, 22046, 'QT-4217', '2026-01-23', 6887.25),
    (44883, 20374, 'QT-4168', '2026-01-29', 9292.54),
    (45983, 24686, 'QT-4231', '2026-02-20', 3372.79),
    (47196, 21499, 'QT-4193', '2026-02-13', 12854.37),
    (49137, 23587, 'QT-4185', '2026-02-06', 4257.81);
  INSERT INTO contracts (id, customer_id, service, renews_on) VALUES
    (11713, 23587, 'Printer leasing', '2026-05-04'),
    (12596, 24686, 'Cold room monitoring', '2026-04-20'),
    (14450, 20374, 'Scanner maintenance', '2026-07-16'),
    (14660, 22046, 'On-site support', '2026-08-03'),
    (16297, 21499, 'Equipment calibration', '2026-06-08');
  INSERT INTO shipments (id, customer_id, shipped_on, carrier) VALUES
    (28264, 23587, '2025-09-04', 'Coastal Express'),
    (29291, 24686, '2025-11-28', 'Coastal Express'),
    (30858, 21499, '2025-11-25', 'Redline Freight'),
    (31657, 22046, '2025-10-13', 'Summit Haulage'),
    (32846, 20374, '2025-11-18', 'Redline Freight');
  INSERT INTO payments (id, customer_id, received_on, amount, status, invoice_id) VALUES
    (36318, 24686, '2025-12-08', 3148.71, 'unapplied', NULL),
    (36880, 22046, '2025-07-23', 2829.43, 'applied', 55246),
    (37236, 20374, '2025-09-17', 730.86, 'applied', 53268),
    (38049, 22046, '2025-11-26', 1251.33, 'bounced', NULL),
    (38212, 24686, '2025-10-22', 931.25, 'applied', 57008),
    (38915, 20374, '2025-08-11', 1438.77, 'applied', 56835),
    (39073, 21499, '2025-09-09', 1741.39, 'applied', 55065),
    (39745, 23587, '2025-12-02', 2211.64, 'bounced', NULL),
    (40310, 23587, '2025-12-02', 1329.7, 'unapplied', NULL),
    (40686, 24686, '2025-12-10', 654.78, 'unapplied', NULL),
    (41226, 20374, '2025-12-02', 1692.53, 'unapplied', NULL),
    (41581, 22046, '2025-12-05', 3895.84, 'unapplied', NULL),
    (41990, 21499, '2025-12-04', 2679.32, 'unapplied', NULL);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: ap@hamada-east.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 20374}
        pick: {where: {received_on: "2025-12-02", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 20374}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 41226, invoice_id: 53268}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 20374
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - tool: submit
        args: {answer: 2114.84}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: ap@hamada-east.example.com}}
      - tool: list_payments
        args: {customer_id: 20374}
        pick: {where: {received_on: "2025-12-02", status: unapplied}}
      - tool: list_invoices
        args: {customer_id: 20374}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 41226, invoice_id: 53268}}
      - tool: submit
        args: {answer: 2114.84}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: recovery
    note: Tries list_quotes before list_payments.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: ap@hamada-east.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - {tool: list_quotes, args: {customer_id: 20374}}
      - tool: list_payments
        args: {customer_id: 20374}
        pick: {where: {received_on: "2025-12-02", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 20374}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 41226, invoice_id: 53268}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 20374
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - {tool: submit, args: {answer: 2114.84}}
  - type: instructive
    note: Takes the row of list_payments with received_on = '2025-09-17' and status = 'applied'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: ap@hamada-east.example.com}}
      - tool: list_payments
        args: {customer_id: 20374}
        pick: {where: {received_on: "2025-09-17", status: applied}}
      - tool: list_invoices
        args: {customer_id: 20374}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 37236, invoice_id: 53268}}
      - tool: message_customer
        args:
          customer_id: 20374
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
      - {tool: submit, args: {answer: 3076.51}}

rubric:
  - id: payment_applied
    check: state
    weight: 0.267
    sql: |-
      SELECT invoice_id, status FROM payments WHERE id = 41226
    expect: [[53268, applied]]
  - id: invoice_credited
    check: state
    weight: 0.267
    sql: |-
      SELECT ROUND(amount_paid, 2) FROM invoices WHERE id = 53268
    expect: [[2423.39]]
  - id: customer_told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[20374]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 2114.84
    after_writes: true
    rests_on: [1692.53, 4538.23, 730.86]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: apply a customer's payment to their oldest overdue invoice
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
