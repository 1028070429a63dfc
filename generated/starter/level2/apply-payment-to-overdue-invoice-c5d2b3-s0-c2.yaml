# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: apply-payment-to-overdue-invoice-c5d2b3-s0-c2
family: apply-payment-to-overdue-invoice-c5d2b3
title: Apply a customer's payment to their oldest overdue invoice
kind: workflow
domain: enterprise
complexity: medium
tags: [receivables, payments, invoices]

prompt: >-
  We have an unapplied payment from ap@haldane-west.example.com, received on 2024-12-31. Please put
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
    (53902, 'Brennan Labs', 'finance@brennan.example.com', 0),
    (54252, 'Haldane Logistics', 'ap@haldane-west.example.com', 0),
    (56359, 'Obuya Engineering', 'accounts@obuya.example.com', 0),
    (56773, 'Haldane Logistics', 'ap@haldane-east.example.com', 0),
    (58183, 'Laurent Foods', 'payables@laurent.example.com', 0);
  INSERT INTO suppliers (id, name, email, category) VALUES
    (27914, 'Thackeray Components', 'orders@thackeray.example.org', 'Electronics'),
    (31545, 'Mbeki Packaging', 'sales@mbeki.example.org', 'Packaging'),
    (32061, 'Almeida Office Supply', 'desk@almeida.example.org', 'Stationery');
  INSERT INTO cost_centers (code, department, manager) VALUES
    ('CC-FIN', 'Finance', 'Giulia Varga'),
    ('CC-SAL', 'Sales', 'Kirsten Yamada'),
    ('CC-OPS', 'Operations', 'Anika Cisse');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('GBP', 1.352),
    ('EUR', 1.137),
    ('CAD', 0.731);
  INSERT INTO stock (product, warehouse, units) VALUES
    ('Label printer', 'Reno', 43),
    ('Barcode scanner', 'Dayton', 86),
    ('Temperature sensor', 'Dayton', 57);
  INSERT INTO invoices (id, customer_id, invoice_no, due_on, total, amount_paid, status) VALUES
    (37871, 56359, 'INV-92862', '2024-08-23', 3385.34, 3385.34, 'paid'),
    (38284, 56773, 'INV-93202', '2024-10-18', 5429.87, 874.45, 'overdue'),
    (38649, 53902, 'INV-92899', '2024-09-04', 10131.78, 0.0, 'void'),
    (38968, 54252, 'INV-92826', '2024-08-29', 7007.78, 0.0, 'disputed'),
    (39352, 56773, 'INV-93661', '2025-01-31', 3025.73, 0.0, 'open'),
    (39652, 53902, 'INV-93123', '2024-11-29', 4188.16, 0.0, 'overdue'),
    (39955, 53902, 'INV-93695', '2025-02-07', 2586.42, 0.0, 'open'),
    (40299, 56359, 'INV-93245', '2024-10-31', 12642.25, 0.0, 'overdue'),
    (40722, 58183, 'INV-93313', '2024-12-06', 8149.87, 0.0, 'overdue'),
    (40985, 58183, 'INV-92934', '2024-09-18', 2382.71, 0.0, 'disputed'),
    (41201, 56773, 'INV-93159', '2024-11-15', 6584.18, 0.0, 'overdue'),
    (41730, 58183, 'INV-93738', '2025-02-14', 3662.94, 0.0, 'open'),
    (41901, 54252, 'INV-92968', '2024-09-26', 3947.37, 0.0, 'overdue'),
    (42485, 53902, 'INV-93190', '2024-10-11', 9813.2, 2083.53, 'overdue'),
    (42828, 54252, 'INV-93277', '2024-11-06', 8663.0, 0.0, 'overdue'),
    (43123, 58183, 'INV-93386', '2024-11-22', 6199.71, 1114.22, 'overdue'),
    (43290, 56773, 'INV-92883', '2024-09-11', 1721.45, 1721.45, 'paid'),
    (43728, 56359, 'INV-93429', '2024-12-13', 4661.27, 0.0, 'overdue');
  INSERT INTO quotes (id, customer_id, quote_no, valid_until, quoted_price) VALUES
    (45340, 54252, 'QT-5851', '2025-03-07', 5094.37),
    (46037, 56773, 'QT-5834', '2025-02-27', 11118.29),
    (47642, 58183, 'QT-5897', '2025-03-21', 4035.46),
    (49265, 53902, 'QT-5859', '2025-03-14', 15379.93),
    (50326, 56359, 'QT-5883', '2025-02-21', 8240.42);
  INSERT INTO contracts (id, customer_id, service, renews_on) VALUES
    (20482, 58183, 'Cold room monitoring', '2025-05-19'),
    (21542, 54252, 'Printer leasing', '2025-06-02'),
    (21944, 56359, 'On-site support', '2025-09-01'),
    (23845, 56773, 'Scanner maintenance', '2025-08-14'),
    (24721, 53902, 'Equipment calibration', '2025-07-07');
  INSERT INTO shipments (id, customer_id, shipped_on, carrier) VALUES
    (61368, 56773, '2024-12-17', 'Redline Freight'),
    (62881, 56359, '2024-11-11', 'Summit Haulage'),
    (64655, 54252, '2024-10-03', 'Coastal Express'),
    (65068, 58183, '2024-12-27', 'Coastal Express'),
    (66793, 53902, '2024-12-24', 'Redline Freight');
  INSERT INTO payments (id, customer_id, received_on, amount, status, invoice_id) VALUES
    (12631, 56773, '2024-12-31', 2025.07, 'unapplied', NULL),
    (13059, 56773, '2024-10-16', 874.45, 'applied', 38284),
    (13919, 53902, '2025-01-02', 3205.74, 'unapplied', NULL),
    (14091, 54252, '2024-12-31', 1590.95, 'unapplied', NULL),
    (14724, 56359, '2025-01-03', 4661.27, 'unapplied', NULL),
    (14860, 56359, '2024-08-21', 3385.34, 'applied', 37871),
    (15461, 56359, '2024-12-25', 1497.19, 'bounced', NULL),
    (16049, 56773, '2024-09-09', 1721.45, 'applied', 43290),
    (16372, 58183, '2025-01-08', 783.42, 'unapplied', NULL),
    (16824, 54252, '2024-12-31', 2646.17, 'bounced', NULL),
    (17210, 58183, '2025-01-06', 3767.35, 'unapplied', NULL),
    (17788, 58183, '2024-11-20', 1114.22, 'applied', 43123),
    (18505, 53902, '2024-10-08', 2083.53, 'applied', 42485);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: ap@haldane-west.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 54252}
        pick: {where: {received_on: "2024-12-31", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 54252}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 14091, invoice_id: 41901}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 54252
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - tool: submit
        args: {answer: 2356.42}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: ap@haldane-west.example.com}}
      - tool: list_payments
        args: {customer_id: 54252}
        pick: {where: {received_on: "2024-12-31", status: unapplied}}
      - tool: list_invoices
        args: {customer_id: 54252}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 14091, invoice_id: 41901}}
      - tool: submit
        args: {answer: 2356.42}
        computed:
          answer: |-
            SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  - type: recovery
    note: Tries find_supplier before find_customer.
    score: 0.99
    steps:
      - {tool: find_supplier, args: {email: ap@haldane-west.example.com}}
      - tool: find_customer
        args: {email: ap@haldane-west.example.com}
        reasoning: Company names repeat, so go by the billing address.
      - tool: list_payments
        args: {customer_id: 54252}
        pick: {where: {received_on: "2024-12-31", status: unapplied}}
        reasoning: Find the unapplied payment received that day.
      - tool: list_invoices
        args: {customer_id: 54252}
        pick: {where: {status: overdue}, min: due_on}
        reasoning: Take the overdue invoice that fell due first.
      - tool: apply_payment
        args: {payment_id: 14091, invoice_id: 41901}
        reasoning: Apply the whole payment to that invoice.
      - tool: message_customer
        args:
          customer_id: 54252
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
        reasoning: Confirm it to the customer.
      - {tool: submit, args: {answer: 2356.42}}
  - type: instructive
    note: Takes the row of list_payments with received_on = '2024-12-31' and status = 'bounced'.
    score: 0
    steps:
      - {tool: find_customer, args: {email: ap@haldane-west.example.com}}
      - tool: list_payments
        args: {customer_id: 54252}
        pick: {where: {received_on: "2024-12-31", status: bounced}}
      - tool: list_invoices
        args: {customer_id: 54252}
        pick: {where: {status: overdue}, min: due_on}
      - {tool: apply_payment, args: {payment_id: 16824, invoice_id: 41901}}
      - tool: message_customer
        args:
          customer_id: 54252
          body: Thank you for your payment. We have applied it to your oldest overdue invoice.
      - {tool: submit, args: {answer: 1301.2}}

rubric:
  - id: payment_applied
    check: state
    weight: 0.267
    sql: |-
      SELECT invoice_id, status FROM payments WHERE id = 14091
    expect: [[41901, applied]]
  - id: invoice_credited
    check: state
    weight: 0.267
    sql: |-
      SELECT ROUND(amount_paid, 2) FROM invoices WHERE id = 41901
    expect: [[1590.95]]
  - id: customer_told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[54252]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 2356.42
    after_writes: true
    rests_on: [1590.95, 3947.37]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: apply a customer's payment to their oldest overdue invoice
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
