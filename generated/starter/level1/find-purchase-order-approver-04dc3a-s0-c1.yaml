# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: find-purchase-order-approver-04dc3a-s0-c1
family: find-purchase-order-approver-04dc3a
title: Find who has to approve a purchase order
kind: workflow
domain: enterprise
complexity: easy
tags: [procurement, approval, lookup]

prompt: >-
  Can you find out who has to approve purchase order PO-60541? Of the people with an active signing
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
    (38864, 'Nestor Duarte', 'dan.duarte@example.com', 0),
    (40000, 'Bashir Macaulay', 'bmacaulay@example.com', 0),
    (40529, 'Olga Nakamura', 'olga.b@example.com', 0),
    (41147, 'Nestor Duarte', 'n.duarte@example.com', 0),
    (41771, 'Anton Jaramillo', 'ajaramillo@example.com', 0),
    (42385, 'Isak Calloway', 'i.calloway@example.com', 0),
    (43334, 'Astrid Yilmaz', 'a.yilmaz@example.com', 0),
    (43679, 'Dmitri Kamara', 'dkamara@example.com', 0),
    (44468, 'Helga Acheson', 'helga.acheson@example.com', 0);
  INSERT INTO cost_centers (id, name, frozen) VALUES
    (22929, 'Marketing', 0),
    (25549, 'Facilities', 0),
    (25820, 'IT Operations', 0);
  INSERT INTO meeting_rooms (building, room, seats) VALUES
    ('North', 'Birch', 8),
    ('North', 'Cedar', 14),
    ('South', 'Maple', 6);
  INSERT INTO holidays (day, name) VALUES
    ('2026-05-01', 'Labour Day'),
    ('2026-12-25', 'Christmas Day'),
    ('2027-01-01', 'New Year');
  INSERT INTO exchange_rates (currency, euro_rate) VALUES
    ('GBP', 1.18),
    ('USD', 0.92),
    ('CHF', 1.06);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (41147, 'First aid', '2025-11-08'),
    (40000, 'First aid', '2025-11-08'),
    (44468, 'Fire safety', '2026-02-20'),
    (38864, 'Data protection', '2026-03-13'),
    (43334, 'Data protection', '2026-01-16');
  INSERT INTO purchase_orders (id, po_number, cost_center_id, total, status) VALUES
    (14093, 'PO-60541', 25820, 3708.76, 'pending'),
    (15022, 'PO-60722', 25549, 40267.9, 'pending'),
    (16236, 'PO-59977', 25820, 1683.49, 'approved'),
    (16745, 'PO-60874', 22929, 14352.39, 'pending'),
    (17636, 'PO-60645', 25549, 7219.19, 'pending'),
    (18581, 'PO-60568', 25820, 10826.16, 'pending'),
    (19279, 'PO-60631', 22929, 2099.88, 'cancelled');
  INSERT INTO signing_authorities (id, cost_center_id, employee_id, signing_limit, status) VALUES
    (32109, 25820, 40529, 144031.0, 'active'),
    (32614, 25549, 40529, 168037.0, 'active'),
    (32946, 25549, 43679, 7202.0, 'active'),
    (33491, 22929, 40529, 86419.0, 'active'),
    (33712, 25549, 42385, 43209.0, 'revoked'),
    (34462, 25820, 41771, 12003.0, 'expired'),
    (34964, 22929, 38864, 19204.0, 'active'),
    (35292, 22929, 42385, 14403.0, 'expired'),
    (35696, 25820, 43334, 4801.0, 'active'),
    (36281, 25549, 40000, 57613.0, 'active'),
    (36714, 25820, 41147, 24005.0, 'active'),
    (37036, 22929, 41771, 4321.0, 'active'),
    (37511, 25549, 44468, 28806.0, 'active');
  INSERT INTO budgets (cost_center_id, fiscal_year, amount) VALUES
    (22929, 2026, 341834.0),
    (25820, 2026, 616454.0),
    (25820, 2025, 561722.0),
    (25549, 2026, 458980.0);
  INSERT INTO contracts (cost_center_id, supplier, ends_on) VALUES
    (25820, 'Beaumont Networks', '2027-03-31'),
    (22929, 'Fontaine Print', '2027-06-30'),
    (25549, 'Ashworth Building Services', '2026-12-31');
  INSERT INTO order_items (purchase_order_id, item, quantity) VALUES
    (14093, 'Docking station', 15),
    (19279, 'Roll-up banner', 9),
    (17636, 'Office chair', 22),
    (15022, 'Air handling unit', 3),
    (16745, 'Trade fair stand', 1),
    (18581, 'Network switch', 4),
    (16236, 'Headset', 25);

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
        args: {po_number: PO-60541}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 25820}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 43334}
        computed:
          employee_id: |-
            SELECT step2.employee_id FROM step2, step1 WHERE step2.status = 'active' AND step2.signing_limit >= step1.total ORDER BY step2.signing_limit LIMIT 1
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: a.yilmaz@example.com}}
  - type: recovery
    note: Tries list_order_items before find_purchase_order.
    score: 0.97
    steps:
      - {tool: list_order_items, args: {po_number: PO-60541}}
      - tool: find_purchase_order
        args: {po_number: PO-60541}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 25820}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 43334}
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: a.yilmaz@example.com}}
  - type: instructive
    note: Reports a name from get_employee.
    score: 0
    steps:
      - {tool: find_purchase_order, args: {po_number: PO-60541}}
      - {tool: list_signing_authorities, args: {cost_center_id: 25820}}
      - {tool: get_employee, args: {employee_id: 43334}}
      - {tool: submit, args: {answer: Astrid Yilmaz}}

rubric:
  - id: right_answer
    check: answer
    weight: 0.9
    expect: a.yilmaz@example.com
    rests_on: [a.yilmaz@example.com]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: find out who has to approve a purchase order
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
