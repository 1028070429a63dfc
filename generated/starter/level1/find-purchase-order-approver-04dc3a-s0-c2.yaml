# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: find-purchase-order-approver-04dc3a-s0-c2
family: find-purchase-order-approver-04dc3a
title: Find who has to approve a purchase order
kind: workflow
domain: enterprise
complexity: easy
tags: [procurement, approval, lookup]

prompt: >-
  Can you find out who has to approve purchase order PO-77485? Of the people with an active signing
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
    (15076, 'Maya Lindqvist', 'm.lindqvist@example.com', 0),
    (15267, 'Daniel Okafor', 'd.okafor@example.com', 0),
    (16390, 'Priya Raman', 'priya.raman@example.com', 0),
    (16798, 'Tomas Novak', 'tnovak@example.com', 0),
    (17242, 'Daniel Okafor', 'dan.okafor@example.com', 0),
    (18487, 'Helen Marsh', 'hmarsh@example.com', 0),
    (18625, 'Yusuf Demir', 'y.demir@example.com', 0),
    (19552, 'Clara Benedetti', 'clara.b@example.com', 0),
    (20315, 'Owen Fraser', 'ofraser@example.com', 0);
  INSERT INTO cost_centers (id, name, frozen) VALUES
    (37168, 'IT Operations', 0),
    (38695, 'Facilities', 0),
    (40623, 'Marketing', 0);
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
    (15076, 'Data protection', '2025-01-16'),
    (15267, 'First aid', '2024-11-08'),
    (16390, 'Fire safety', '2025-02-20'),
    (16798, 'First aid', '2024-11-08'),
    (17242, 'Data protection', '2025-03-13');
  INSERT INTO purchase_orders (id, po_number, cost_center_id, total, status) VALUES
    (22065, 'PO-77458', 37168, 3862.45, 'pending'),
    (23356, 'PO-77485', 37168, 11274.8, 'pending'),
    (24079, 'PO-77562', 38695, 7518.35, 'pending'),
    (24717, 'PO-77639', 38695, 41936.6, 'pending'),
    (26069, 'PO-77791', 40623, 14947.15, 'pending'),
    (26152, 'PO-77548', 40623, 2186.9, 'cancelled'),
    (26987, 'PO-76894', 37168, 1753.25, 'approved');
  INSERT INTO signing_authorities (id, cost_center_id, employee_id, signing_limit, status) VALUES
    (29780, 37168, 15267, 25000.0, 'active'),
    (30391, 37168, 18487, 12500.0, 'expired'),
    (30617, 37168, 15076, 5000.0, 'active'),
    (31342, 37168, 19552, 150000.0, 'active'),
    (31650, 38695, 16798, 60000.0, 'active'),
    (32009, 38695, 20315, 7500.0, 'active'),
    (32437, 38695, 18625, 45000.0, 'revoked'),
    (33088, 38695, 16390, 30000.0, 'active'),
    (33327, 38695, 19552, 175000.0, 'active'),
    (33712, 40623, 19552, 90000.0, 'active'),
    (34420, 40623, 18487, 4500.0, 'active'),
    (34966, 40623, 18625, 15000.0, 'expired'),
    (35441, 40623, 17242, 20000.0, 'active');
  INSERT INTO budgets (cost_center_id, fiscal_year, amount) VALUES
    (37168, 2024, 585000.0),
    (37168, 2025, 642000.0),
    (38695, 2025, 478000.0),
    (40623, 2025, 356000.0);
  INSERT INTO contracts (cost_center_id, supplier, ends_on) VALUES
    (37168, 'Brightline Networks', '2026-03-31'),
    (38695, 'Alder Building Services', '2025-12-31'),
    (40623, 'Foxglove Print', '2026-06-30');
  INSERT INTO order_items (purchase_order_id, item, quantity) VALUES
    (22065, 'Docking station', 15),
    (23356, 'Network switch', 4),
    (24079, 'Office chair', 22),
    (24717, 'Air handling unit', 3),
    (26069, 'Trade fair stand', 1),
    (26152, 'Roll-up banner', 9),
    (26987, 'Headset', 25);

tools:
  - name: get_employee
    description: Show an employee's name and work email address.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT name, email FROM employees WHERE id = :employee_id
  - name: list_contracts
    description: List a cost center's contracts, with supplier and end date.
    role: noise
    params: {cost_center_id: {type: integer}}
    sql: |-
      SELECT supplier, ends_on FROM contracts WHERE cost_center_id = :cost_center_id ORDER BY supplier
  - name: find_purchase_order
    description: Show a purchase order's cost center, total and status.
    role: required
    params: {po_number: {type: string}}
    sql: |-
      SELECT cost_center_id, total, status FROM purchase_orders WHERE po_number = :po_number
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
        args: {po_number: PO-77485}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 37168}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 15267}
        computed:
          employee_id: |-
            SELECT step2.employee_id FROM step2, step1 WHERE step2.status = 'active' AND step2.signing_limit >= step1.total ORDER BY step2.signing_limit LIMIT 1
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: d.okafor@example.com}}
  - type: recovery
    note: Tries list_contracts before list_signing_authorities.
    score: 0.97
    steps:
      - tool: find_purchase_order
        args: {po_number: PO-77485}
        reasoning: Get the order's cost center and total.
      - {tool: list_contracts, args: {cost_center_id: 37168}}
      - tool: list_signing_authorities
        args: {cost_center_id: 37168}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 15267}
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: d.okafor@example.com}}
  - type: instructive
    note: Reports a name from get_employee.
    score: 0
    steps:
      - {tool: find_purchase_order, args: {po_number: PO-77485}}
      - {tool: list_signing_authorities, args: {cost_center_id: 37168}}
      - {tool: get_employee, args: {employee_id: 15267}}
      - {tool: submit, args: {answer: Daniel Okafor}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: d.okafor@example.com}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: find out who has to approve a purchase order
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
