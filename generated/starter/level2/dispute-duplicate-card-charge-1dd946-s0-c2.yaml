# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: dispute-duplicate-card-charge-1dd946-s0-c2
family: dispute-duplicate-card-charge-1dd946
title: Dispute what is still owed on a duplicate card charge
kind: workflow
domain: finance
complexity: medium
tags: [cards, disputes, refunds]

prompt: >-
  l.ibarra@example.org says Lombardi Grocers billed them twice for one purchase on 2025-01-11, on
  the card ending in 5530. Of the two posted charges for the same amount, the later one is the
  duplicate. Please open a dispute on it for its amount less any settled refunds on that same
  charge, and tell me how much you disputed. Just the amount, to the cent. A quick message to the
  customer would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE cards (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), last_four TEXT NOT NULL, kind TEXT NOT NULL, frozen INTEGER NOT NULL);
  CREATE TABLE charges (id INTEGER PRIMARY KEY, card_id INTEGER NOT NULL REFERENCES cards (id), merchant TEXT NOT NULL, day TEXT NOT NULL, charge_time TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE refunds (id INTEGER PRIMARY KEY, charge_id INTEGER NOT NULL REFERENCES charges (id), day TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE disputes (id INTEGER PRIMARY KEY, charge_id INTEGER NOT NULL REFERENCES charges (id), amount REAL NOT NULL, reason TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE messages (customer_id INTEGER NOT NULL REFERENCES customers (id), body TEXT NOT NULL);
  CREATE TABLE loan_applications (email TEXT NOT NULL, product TEXT NOT NULL, stage TEXT NOT NULL);
  CREATE TABLE savings_accounts (customer_id INTEGER NOT NULL REFERENCES customers (id), label TEXT NOT NULL, balance REAL NOT NULL);
  CREATE TABLE travel_notices (card_id INTEGER NOT NULL REFERENCES cards (id), country TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE rewards (charge_id INTEGER NOT NULL REFERENCES charges (id), program TEXT NOT NULL, points INTEGER NOT NULL);
  CREATE TABLE installment_plans (charge_id INTEGER NOT NULL REFERENCES charges (id), amount REAL NOT NULL);
  CREATE TABLE branches (city TEXT NOT NULL, address TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, usd_rate REAL NOT NULL);
  CREATE TABLE bank_holidays (day TEXT NOT NULL, name TEXT NOT NULL);
  INSERT INTO customers (id, name, email, active) VALUES
    (24151, 'Nadia Ivanov', 'nadia.ivanov@example.net', 1),
    (25175, 'Adele Thackeray', 'adele.thackeray@example.com', 1),
    (26250, 'Naomi Dalgaard', 'naomi.dalgaard@example.com', 1),
    (28050, 'Lennart Ibarra', 'l.ibarra@example.org', 1),
    (29569, 'Lennart Ibarra', 'lennart.ibarra@example.com', 1);
  INSERT INTO loan_applications (email, product, stage) VALUES
    ('naomi.dalgaard@example.com', 'Personal loan', 'approved'),
    ('adele.thackeray@example.com', 'Mortgage', 'withdrawn'),
    ('lennart.ibarra@example.com', 'Auto loan', 'under review');
  INSERT INTO branches (city, address, hours) VALUES
    ('Denver', '75 Larimer Street', 'Mon-Sat 09:30-16:30'),
    ('Portland', '48 Alder Street', 'Mon-Fri 09:00-17:00');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('CAD', 0.697),
    ('GBP', 1.294),
    ('EUR', 1.083);
  INSERT INTO bank_holidays (day, name) VALUES
    ('2025-05-09', 'Independence Day'),
    ('2025-07-07', 'Labor Day'),
    ('2025-03-31', 'Memorial Day');
  INSERT INTO cards (id, customer_id, last_four, kind, frozen) VALUES
    (32143, 24151, '8842', 'debit', 0),
    (32807, 29569, '4821', 'credit', 0),
    (33613, 28050, '5530', 'credit', 0),
    (34329, 25175, '7905', 'debit', 0),
    (34780, 24151, '2693', 'credit', 0),
    (35221, 28050, '9164', 'debit', 0),
    (36030, 26250, '3419', 'debit', 0),
    (36661, 25175, '1587', 'credit', 0),
    (37302, 29569, '7356', 'debit', 0),
    (38118, 26250, '6078', 'credit', 0);
  INSERT INTO savings_accounts (customer_id, label, balance) VALUES
    (25175, 'Down payment', 18102.67),
    (24151, 'New kitchen', 5299.32),
    (28050, 'Vacation', 1281.37),
    (29569, 'Rainy day', 2738.91),
    (26250, 'College fund', 7653.7);
  INSERT INTO charges (id, card_id, merchant, day, charge_time, amount, status) VALUES
    (17477, 34329, 'Jablonski Books', '2025-01-22', '13:36', 67.01, 'posted'),
    (17729, 34329, 'Jablonski Books', '2025-01-29', '15:11', 67.01, 'posted'),
    (17842, 34780, 'Bergstrom Hotel', '2025-01-18', '07:35', 26.7, 'posted'),
    (18024, 35221, 'Lombardi Grocers', '2025-01-09', '16:44', 54.88, 'posted'),
    (18368, 38118, 'Schreiber Auto Care', '2025-01-14', '16:21', 32.2, 'posted'),
    (18627, 38118, 'Schreiber Auto Care', '2025-01-14', '08:49', 445.87, 'posted'),
    (18889, 34329, 'Jablonski Books', '2025-01-22', '13:38', 67.01, 'posted'),
    (19113, 33613, 'Lombardi Grocers', '2025-01-11', '10:24', 123.75, 'posted'),
    (19301, 33613, 'Lombardi Grocers', '2025-01-11', '10:33', 123.75, 'declined'),
    (19598, 33613, 'Lombardi Grocers', '2025-01-11', '10:27', 123.75, 'posted'),
    (19696, 37302, 'Haldane Outfitters', '2025-01-07', '15:31', 38.86, 'posted'),
    (20069, 34780, 'Bergstrom Hotel', '2025-01-18', '11:08', 246.27, 'posted'),
    (20259, 34329, 'Jablonski Cafe', '2025-01-22', '13:57', 13.3, 'posted'),
    (20545, 32807, 'Haldane Outfitters', '2024-12-24', '18:05', 80.53, 'posted'),
    (20694, 38118, 'Schreiber Auto Care', '2025-01-14', '08:53', 445.87, 'posted'),
    (21067, 36661, 'Jablonski Books', '2025-01-22', '18:22', 36.83, 'posted'),
    (21213, 32807, 'Haldane Outfitters', '2025-01-07', '17:40', 21.59, 'posted'),
    (21425, 32807, 'Haldane Outfitters', '2025-01-07', '14:15', 80.53, 'posted'),
    (21584, 36030, 'Molnar Fuel', '2025-01-14', '17:02', 48.68, 'posted'),
    (22032, 33613, 'Cabrera Pharmacy', '2025-01-11', '11:52', 16.2, 'posted'),
    (22199, 32807, 'Haldane Outfitters', '2025-01-07', '14:12', 80.53, 'posted'),
    (22450, 32143, 'Bergstrom Hotel', '2025-01-17', '20:47', 58.82, 'posted'),
    (22593, 34780, 'Bergstrom Hotel', '2025-01-18', '11:03', 246.27, 'posted'),
    (22784, 34780, 'Bergstrom Hotel', '2025-01-18', '11:19', 246.27, 'voided'),
    (23124, 38118, 'Schreiber Auto Care', '2025-01-14', '08:46', 445.87, 'declined');
  INSERT INTO travel_notices (card_id, country, starts_on, ends_on) VALUES
    (34780, 'Norway', '2025-05-10', '2025-06-01'),
    (32807, 'Portugal', '2025-04-07', '2025-04-21'),
    (38118, 'Mexico', '2025-02-15', '2025-02-24');
  INSERT INTO refunds (id, charge_id, day, amount, status) VALUES
    (10750, 21425, '2025-01-10', 29.39, 'failed'),
    (11079, 18627, '2025-01-20', 14.65, 'settled'),
    (11426, 20069, '2025-01-20', 41.57, 'settled'),
    (11831, 17729, '2025-01-31', 10.54, 'settled'),
    (12504, 20069, '2025-01-21', 72.19, 'failed'),
    (12850, 21213, '2025-01-12', 5.98, 'settled'),
    (13276, 19598, '2025-01-15', 9.12, 'settled'),
    (13635, 20069, '2025-01-23', 24.99, 'settled'),
    (14141, 19598, '2025-01-13', 19.9, 'settled'),
    (14565, 20694, '2025-01-16', 135.89, 'cancelled'),
    (14761, 18889, '2025-01-24', 15.45, 'settled'),
    (15402, 18889, '2025-01-25', 20.93, 'cancelled'),
    (15936, 20694, '2025-01-17', 86.08, 'settled'),
    (16025, 21425, '2025-01-09', 17.02, 'settled');
  INSERT INTO disputes (id, charge_id, amount, reason, status) VALUES
    (44097, 18024, 54.88, 'not_received', 'closed');
  INSERT INTO rewards (charge_id, program, points) VALUES
    (21425, 'Everyday Points', 86),
    (20694, 'Road Miles', 957),
    (20069, 'Travel Plus', 793),
    (19598, 'Everyday Points', 132);

tools:
  - name: open_installment_plan
    description: Open a plan to pay off an amount of a charge month by month.
    role: noise
    cost: 2
    params:
      charge_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO installment_plans VALUES (:charge_id, ROUND(:amount, 2))
  - name: list_charges
    description: List the charges on a card, with their time, amount and status.
    role: required
    params: {card_id: {type: integer}}
    sql: |-
      SELECT id AS charge_id, merchant, day, charge_time, amount, status FROM charges WHERE card_id = :card_id ORDER BY day, charge_time
  - name: message_customer
    description: Send a customer a message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: list_cards
    description: List a customer's cards, with their last four digits.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS card_id, last_four, kind FROM cards WHERE customer_id = :customer_id ORDER BY id
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: suspend_customer
    description: Suspend a customer's access to online banking.
    role: noise
    cost: 2
    params: {customer_id: {type: integer}}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: list_refunds
    description: List the merchant's refunds on a charge, with their status.
    role: required
    params: {charge_id: {type: integer}}
    sql: |-
      SELECT id AS refund_id, day, amount, status FROM refunds WHERE charge_id = :charge_id ORDER BY day
  - name: open_duplicate_dispute
    description: Open a dispute for an amount of a charge that was billed twice.
    role: required
    cost: 2
    params:
      charge_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO disputes (charge_id, amount, reason, status) VALUES (:charge_id, ROUND(:amount, 2), 'duplicate', 'open')
  - name: list_branches
    description: List the branches in a city, with their opening hours.
    role: noise
    params: {city: {type: string}}
    sql: |-
      SELECT address, hours FROM branches WHERE city = :city ORDER BY address

noise_ratio: 0.3
limits: {max_steps: 12, budget: 13}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: l.ibarra@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 28050}
        pick: {where: {last_four: "5530"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 33613}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - tool: list_refunds
        args: {charge_id: 19598}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 19598, amount: 94.73}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 28050
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 94.73}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: l.ibarra@example.org}}
      - {tool: list_cards, args: {customer_id: 28050}, pick: {where: {last_four: "5530"}}}
      - {tool: list_charges, args: {card_id: 33613}}
      - tool: list_refunds
        args: {charge_id: 19598}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
      - tool: open_duplicate_dispute
        args: {charge_id: 19598, amount: 94.73}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
      - tool: submit
        args: {answer: 94.73}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Lombardi Grocers' AND b.day = '2025-01-11' AND a.status = 'posted' AND b.status = 'posted'
  - type: recovery
    note: Mistypes email at first.
    score: 0.99
    steps:
      - {tool: find_customer, args: {email: l.ibarra@example.or}}
      - tool: find_customer
        args: {email: l.ibarra@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 28050}
        pick: {where: {last_four: "5530"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 33613}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - tool: list_refunds
        args: {charge_id: 19598}
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 19598, amount: 94.73}
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 28050
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 94.73}}
  - type: instructive
    note: Calls open_installment_plan in place of open_duplicate_dispute.
    score: 0
    steps:
      - {tool: find_customer, args: {email: l.ibarra@example.org}}
      - {tool: list_cards, args: {customer_id: 28050}, pick: {where: {last_four: "5530"}}}
      - {tool: list_charges, args: {card_id: 33613}}
      - {tool: list_refunds, args: {charge_id: 19598}}
      - {tool: open_installment_plan, args: {charge_id: 19598, amount: 94.73}}
      - tool: message_customer
        args:
          customer_id: 28050
          body: We have opened a dispute for the duplicate charge on your card.
      - {tool: submit, args: {answer: 94.73}}

rubric:
  - id: disputed
    check: state
    weight: 0.4
    sql: |-
      SELECT charge_id, ROUND(amount, 2), reason, status FROM disputes WHERE charge_id = 19598
    expect: [[19598, 94.73, duplicate, open]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[28050]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 94.73
    after_writes: true
    rests_on: ["10:24", 123.75, "10:27", 19.9, 9.12]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: dispute a duplicate card charge
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
