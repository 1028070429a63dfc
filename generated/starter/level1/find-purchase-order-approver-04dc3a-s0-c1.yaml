# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: find-purchase-order-approver-04dc3a-s0-c1
family: find-purchase-order-approver-04dc3a
title: Find who has to approve a purchase order
kind: workflow
domain: enterprise
complexity: easy
tags: [procurement, approval, lookup]

prompt: >-
  Can you find out who has to approve purchase order PO-77458? Of the people with an active signing
  authority for the order's cost center, it's the one with the lowest limit that is at least the
  order's total. Just give me their email address, and I'll chase them myself.

seed_sql: |
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, account_locked INTEGER NOT NULL);
  CREATE TABLE cost_centers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, frozen INTEGER NOT NULL);
  CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, po_number TEXT NOT NULL UNIQUE, cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), total REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE signing_authorities (id INTEGER PRIMARY KEY, cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), employee_id INTEGER NOT NULL REFERENCES employees (id), signing_limit REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE order_items (purchase_order_id INTEGER NOT NULL REFERENCES purchase_orders (id), item TEXT NOT NULL, quantity INTEGER NOT NULL);
  CREATE TABLE budgets (cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), fiscal_year INTEGER NOT NULL, amount REAL NOT NULL);
  CREATE TABLE contracts (cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), supplier TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE trainings (employee_id INTEGER NOT NULL REFERENCES employees (id), course TEXT NOT NULL, completed_on TEXT NOT NULL);
  CREATE TABLE meeting_rooms (building TEXT NOT NULL, room TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE holidays (day TEXT NOT NULL, name TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, euro_rate REAL NOT NULL);
  INSERT INTO employees (id, name, email, account_locked) VALUES
    (11722, 'Maya Lindqvist', 'm.lindqvist@example.com', 0),
    (11880, 'Daniel Okafor', 'd.okafor@example.com', 0),
    (12613, 'Priya Raman', 'priya.raman@example.com', 0),
    (13621, 'Tomas Novak', 'tnovak@example.com', 0),
    (13936, 'Daniel Okafor', 'dan.okafor@example.com', 0),
    (15068, 'Helen Marsh', 'hmarsh@example.com', 0),
    (15421, 'Yusuf Demir', 'y.demir@example.com', 0),
    (16116, 'Clara Benedetti', 'clara.b@example.com', 0),
    (16591, 'Owen Fraser', 'ofraser@example.com', 0);
  INSERT INTO cost_centers (id, name, frozen) VALUES
    (27346, 'IT Operations', 0),
    (30021, 'Facilities', 0),
    (30595, 'Marketing', 0);
  INSERT INTO meeting_rooms (building, room, seats) VALUES
    ('North', 'Birch', 8),
    ('North', 'Cedar', 14),
    ('South', 'Maple', 6);
  INSERT INTO holidays (day, name) VALUES
    ('2025-05-01', 'Labour Day'),
    ('2025-12-25', 'Christmas Day'),
    ('2026-01-01', 'New Year');
  INSERT INTO exchange_rates (currency, euro_rate) VALUES
    ('USD', 0.92),
    ('GBP', 1.18),
    ('CHF', 1.06);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (11722, 'Data protection', '2025-01-16'),
    (11880, 'First aid', '2024-11-08'),
    (12613, 'Fire safety', '2025-02-20'),
    (13621, 'First aid', '2024-11-08'),
    (13936, 'Data protection', '2025-03-13');
  INSERT INTO purchase_orders (id, po_number, cost_center_id, total, status) VALUES
    (18488, 'PO-77458', 27346, 3862.45, 'pending'),
    (19416, 'PO-77485', 27346, 11274.8, 'pending'),
    (20868, 'PO-77562', 30021, 7518.35, 'pending'),
    (21625, 'PO-77639', 30021, 41936.6, 'pending'),
    (22465, 'PO-77791', 30595, 14947.15, 'pending'),
    (22848, 'PO-77548', 30595, 2186.9, 'cancelled'),
    (24035, 'PO-76894', 27346, 1753.25, 'approved');
  INSERT INTO signing_authorities (id, cost_center_id, employee_id, signing_limit, status) VALUES
    (36410, 27346, 11880, 25000.0, 'active'),
    (36829, 27346, 15068, 12500.0, 'expired'),
    (37393, 27346, 11722, 5000.0, 'active'),
    (37781, 27346, 16116, 150000.0, 'active'),
    (38060, 30021, 13621, 60000.0, 'active'),
    (38591, 30021, 16591, 7500.0, 'active'),
    (39209, 30021, 15421, 45000.0, 'revoked'),
    (39615, 30021, 12613, 30000.0, 'active'),
    (40318, 30021, 16116, 175000.0, 'active'),
    (40453, 30595, 16116, 90000.0, 'active'),
    (40867, 30595, 15068, 4500.0, 'active'),
    (41426, 30595, 15421, 15000.0, 'expired'),
    (41893, 30595, 13936, 20000.0, 'active');
  INSERT INTO budgets (cost_center_id, fiscal_year, amount) VALUES
    (27346, 2024, 585000.0),
    (27346, 2025, 642000.0),
    (30021, 2025, 478000.0),
    (30595, 2025, 356000.0);
  INSERT INTO contracts (cost_center_id, supplier, ends_on) VALUES
    (27346, 'Brightline Networks', '2026-03-31'),
    (30021, 'Alder Building Services', '2025-12-31'),
    (30595, 'Foxglove Print', '2026-06-30');
  INSERT INTO order_items (purchase_order_id, item, quantity) VALUES
    (18488, 'Docking station', 15),
    (19416, 'Network switch', 4),
    (20868, 'Office chair', 22),
    (21625, 'Air handling unit', 3),
    (22465, 'Trade fair stand', 1),
    (22848, 'Roll-up banner', 9),
    (24035, 'Headset', 25);

tools:
  - name: get_employee
    description: Show an employee's name and work email address.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT name, email FROM employees WHERE id = :employee_id
  - name: find_purchase_order
    description: Show a purchase order's cost center, total and status.
    role: required
    params: {po_number: {type: string}}
    sql: |-
      SELECT cost_center_id, total, status FROM purchase_orders WHERE po_number = :po_number
  - name: list_order_items
    description: List a purchase order's items and their quantities.
    role: noise
    params: {po_number: {type: string}}
    sql: |-
      SELECT i.item, i.quantity FROM order_items i JOIN purchase_orders p ON p.id = i.purchase_order_id WHERE p.po_number = :po_number ORDER BY i.item
  - name: list_signing_authorities
    description: List a cost center's signing authorities, with limit and status.
    role: required
    params: {cost_center_id: {type: integer}}
    sql: |-
      SELECT employee_id, signing_limit, status FROM signing_authorities WHERE cost_center_id = :cost_center_id ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 7}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_purchase_order
        args: {po_number: PO-77458}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 27346}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 11722}
        computed:
          employee_id: |-
            SELECT step2.employee_id FROM step2, step1 WHERE step2.status = 'active' AND step2.signing_limit >= step1.total ORDER BY step2.signing_limit LIMIT 1
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: m.lindqvist@example.com}}
  - type: recovery
    note: Tries list_order_items before find_purchase_order.
    score: 0.97
    steps:
      - {tool: list_order_items, args: {po_number: PO-77458}}
      - tool: find_purchase_order
        args: {po_number: PO-77458}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 27346}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 11722}
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: m.lindqvist@example.com}}
  - type: instructive
    note: Reports a name from get_employee.
    score: 0
    steps:
      - {tool: find_purchase_order, args: {po_number: PO-77458}}
      - {tool: list_signing_authorities, args: {cost_center_id: 27346}}
      - {tool: get_employee, args: {employee_id: 11722}}
      - {tool: submit, args: {answer: Maya Lindqvist}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: m.lindqvist@example.com}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: find out who has to approve a purchase order
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
