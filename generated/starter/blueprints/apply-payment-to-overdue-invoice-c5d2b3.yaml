# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: apply-payment-to-overdue-invoice-c5d2b3
complexity: medium

provenance:
  scenario: apply a customer's payment to their oldest overdue invoice
  model: model-written
  prompt_version: fabd0571

name: apply-payment-to-overdue-invoice
title: Apply a customer's payment to their oldest overdue invoice
domain: enterprise
tags: [receivables, payments, invoices]

seed_sql: |-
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
  INSERT INTO customers VALUES (101, 'Harlow Logistics', 'ap@harlow-east.example.com', 0), (102, 'Harlow Logistics', 'ap@harlow-west.example.com', 0), (103, 'Brightwater Labs', 'finance@brightwater.example.com', 0), (104, 'Okafor Engineering', 'accounts@okafor.example.com', 0), (105, 'Lindqvist Foods', 'payables@lindqvist.example.com', 0);
  INSERT INTO invoices VALUES (201, 101, 'INV-70412', '2025-02-12', 1260.40, 1260.40, 'paid'), (202, 101, 'INV-70688', '2025-04-18', 4820.75, 0, 'overdue'), (203, 101, 'INV-70731', '2025-03-21', 3975.60, 640.25, 'overdue'), (204, 101, 'INV-71190', '2025-07-04', 2215.35, 0, 'open'), (205, 102, 'INV-70355', '2025-01-30', 5130.90, 0, 'disputed'), (206, 102, 'INV-70497', '2025-02-27', 2890.15, 0, 'overdue'), (207, 102, 'INV-70806', '2025-04-09', 6342.80, 0, 'overdue'), (208, 103, 'INV-70428', '2025-02-05', 7418.20, 0, 'void'), (209, 103, 'INV-70652', '2025-05-02', 3066.45, 0, 'overdue'), (210, 103, 'INV-70719', '2025-03-14', 7184.95, 1525.50, 'overdue'), (211, 103, 'INV-71224', '2025-07-11', 1893.70, 0, 'open'), (212, 104, 'INV-70391', '2025-01-24', 2478.65, 2478.65, 'paid'), (213, 104, 'INV-70774', '2025-04-03', 9256.30, 0, 'overdue'), (214, 104, 'INV-70958', '2025-05-16', 3412.85, 0, 'overdue'), (215, 105, 'INV-70463', '2025-02-19', 1744.55, 0, 'disputed'), (216, 105, 'INV-70842', '2025-05-09', 5967.10, 0, 'overdue'), (217, 105, 'INV-70915', '2025-04-25', 4539.25, 815.80, 'overdue'), (218, 105, 'INV-71267', '2025-07-18', 2681.90, 0, 'open');
  INSERT INTO payments VALUES (301, 101, '2025-02-10', 1260.40, 'applied', 201), (302, 101, '2025-03-19', 640.25, 'applied', 203), (303, 101, '2025-06-03', 1482.70, 'unapplied', NULL), (304, 102, '2025-06-03', 1937.45, 'bounced', NULL), (305, 102, '2025-06-03', 1164.85, 'unapplied', NULL), (306, 103, '2025-03-11', 1525.50, 'applied', 210), (307, 103, '2025-06-05', 2347.15, 'unapplied', NULL), (308, 104, '2025-01-22', 2478.65, 'applied', 212), (309, 104, '2025-06-06', 3412.85, 'unapplied', NULL), (310, 104, '2025-05-28', 1096.20, 'bounced', NULL), (311, 105, '2025-04-23', 815.80, 'applied', 217), (312, 105, '2025-06-09', 2758.35, 'unapplied', NULL), (313, 105, '2025-06-11', 573.60, 'unapplied', NULL);
  INSERT INTO quotes VALUES (401, 101, 'QT-5521', '2025-07-31', 8140.50), (402, 102, 'QT-5538', '2025-08-08', 3729.95), (403, 103, 'QT-5546', '2025-08-15', 11260.75), (404, 104, 'QT-5570', '2025-07-25', 6033.40), (405, 105, 'QT-5584', '2025-08-22', 2954.65);
  INSERT INTO contracts VALUES (501, 101, 'Scanner maintenance', '2026-01-15'), (502, 102, 'Printer leasing', '2025-11-03'), (503, 103, 'Equipment calibration', '2025-12-08'), (504, 104, 'On-site support', '2026-02-02'), (505, 105, 'Cold room monitoring', '2025-10-20');
  INSERT INTO shipments VALUES (601, 101, '2025-05-20', 'Redline Freight'), (602, 102, '2025-03-06', 'Coastal Express'), (603, 103, '2025-05-27', 'Redline Freight'), (604, 104, '2025-04-14', 'Summit Haulage'), (605, 105, '2025-05-30', 'Coastal Express');
  INSERT INTO suppliers VALUES (701, 'Marden Packaging', 'sales@marden.example.org', 'Packaging'), (702, 'Tanaka Components', 'orders@tanaka.example.org', 'Electronics'), (703, 'Alder Office Supply', 'desk@alder.example.org', 'Stationery');
  INSERT INTO cost_centers VALUES ('CC-FIN', 'Finance', 'Priya Raman'), ('CC-OPS', 'Operations', 'Tomas Novak'), ('CC-SAL', 'Sales', 'Grace Mensah');
  INSERT INTO exchange_rates VALUES ('EUR', 1.137), ('GBP', 1.352), ('CAD', 0.731);
  INSERT INTO stock VALUES ('Barcode scanner', 'Dayton', 86), ('Label printer', 'Reno', 43), ('Temperature sensor', 'Dayton', 57);

tools:
  - name: find_customer
    description: Find a customer by their billing email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE billing_email = :email
  - name: list_payments
    description: List a customer's payments, with date received, amount and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS payment_id, received_on, amount, status FROM payments WHERE customer_id = :customer_id ORDER BY id
  - name: list_invoices
    description: List a customer's invoices, with due date, total, amount paid and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS invoice_id, invoice_no, due_on, total, amount_paid, status FROM invoices WHERE customer_id = :customer_id ORDER BY id
  - name: apply_payment
    description: Apply the whole of an unapplied payment to an invoice.
    params:
      - {name: payment_id, type: integer}
      - {name: invoice_id, type: integer}
    sql:
      - |-
        UPDATE invoices SET amount_paid = ROUND(amount_paid + (SELECT amount FROM payments WHERE id = :payment_id), 2) WHERE id = :invoice_id AND EXISTS (SELECT 1 FROM payments WHERE id = :payment_id AND status = 'unapplied')
      - |-
        UPDATE payments SET invoice_id = :invoice_id, status = 'applied' WHERE id = :payment_id AND status = 'unapplied' AND EXISTS (SELECT 1 FROM invoices WHERE id = :invoice_id)
  - name: message_customer
    description: Send a message to a customer's billing contact.
    params:
      - {name: customer_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages (customer_id, body) VALUES (:customer_id, :body)

distractors:
  - name: find_supplier
    description: Find a supplier by their contact email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, category FROM suppliers WHERE email = :email
  - name: list_quotes
    description: List a customer's quotes, with expiry date and quoted price.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT quote_no, valid_until, quoted_price FROM quotes WHERE customer_id = :customer_id ORDER BY id
  - name: list_contracts
    description: List a customer's contracts, with the service and renewal date.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT service, renews_on FROM contracts WHERE customer_id = :customer_id ORDER BY id
  - name: list_shipments
    description: List a customer's shipments, with the date sent and the carrier.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT shipped_on, carrier FROM shipments WHERE customer_id = :customer_id ORDER BY id
  - name: place_credit_hold
    description: Place a customer's account on hold for new orders.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE customers SET on_hold = 1 WHERE id = :customer_id
  - name: write_off_invoices
    description: Write off all of a customer's overdue invoices as bad debt.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE invoices SET status = 'written_off' WHERE customer_id = :customer_id AND status = 'overdue'
  - name: refund_payments
    description: Refund all of a customer's unapplied payments to their bank.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE payments SET status = 'refunded' WHERE customer_id = :customer_id AND status = 'unapplied'
  - name: list_cost_centers
    description: List the company's cost centers, with department and manager.
    sql: |-
      SELECT code, department, manager FROM cost_centers ORDER BY code
  - name: get_exchange_rate
    description: Show the booking rate of a currency in US dollars.
    params:
      - {name: currency, type: string, description: Three-letter ISO code.}
    sql: |-
      SELECT currency, usd_rate FROM exchange_rates WHERE currency = :currency
  - name: list_stock
    description: List the products in stock, with warehouse and units on hand.
    sql: |-
      SELECT product, warehouse, units FROM stock ORDER BY product

cases_sql: |-
  SELECT c.billing_email AS email, c.id AS customer_id, p.received_on, p.id AS payment_id, i.id AS invoice_id, ROUND(i.amount_paid + p.amount, 2) AS new_paid, ROUND(i.total - i.amount_paid - p.amount, 2) AS remaining FROM customers c JOIN payments p ON p.customer_id = c.id AND p.status = 'unapplied' AND p.received_on = (SELECT MIN(received_on) FROM payments WHERE customer_id = c.id AND status = 'unapplied') JOIN invoices i ON i.customer_id = c.id AND i.status = 'overdue' AND i.due_on = (SELECT MIN(due_on) FROM invoices WHERE customer_id = c.id AND status = 'overdue') ORDER BY c.id

request: >-
  We have an unapplied payment from {email}, received on {received_on}. Please put all of it toward
  their oldest overdue invoice, meaning the one with the earliest due date among those whose status
  is overdue. How much is still owed on that invoice afterwards? Just the amount, to the cent. A
  short confirmation message to the customer would be nice, but isn't essential.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Company names repeat, so go by the billing address.
  - tool: list_payments
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: received_on, source: slot, value: received_on}
        - {name: status, source: literal, value: unapplied}
    reasoning: Find the unapplied payment received that day.
  - tool: list_invoices
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: status, source: literal, value: overdue}
      min: due_on
    reasoning: Take the overdue invoice that fell due first.
  - tool: apply_payment
    args:
      - {name: payment_id, source: cell, value: step2.payment_id}
      - {name: invoice_id, source: cell, value: step3.invoice_id}
    reasoning: Apply the whole payment to that invoice.
  - tool: message_customer
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
      - name: body
        source: literal
        value: Thank you for your payment. We have applied it to your oldest overdue invoice.
    optional: true
    reasoning: Confirm it to the customer.

goals:
  - id: payment_applied
    sql: |-
      SELECT invoice_id, status FROM payments WHERE id = :payment_id
    expect_sql: |-
      SELECT :invoice_id, 'applied'
  - id: invoice_credited
    sql: |-
      SELECT ROUND(amount_paid, 2) FROM invoices WHERE id = :invoice_id
    expect_sql: |-
      SELECT :new_paid
  - id: customer_told
    sql: |-
      SELECT customer_id FROM messages
    expect_sql: |-
      SELECT :customer_id
    optional: true

answer:
  source: query
  value: SELECT ROUND(step3.total - step3.amount_paid - step2.amount, 2) FROM step2, step3
  expect_sql: |-
    SELECT :remaining

vary:
  people: [cost_centers.manager]
  firms: [customers.name, suppliers.name]
  codes: [invoices.invoice_no, quotes.quote_no]
  amounts: [invoices.total, invoices.amount_paid, payments.amount, quotes.quoted_price]
  dates: weeks
  shuffle:
    - customers
    - invoices
    - payments
    - quotes
    - contracts
    - shipments
    - suppliers
    - cost_centers
    - exchange_rates
    - stock
