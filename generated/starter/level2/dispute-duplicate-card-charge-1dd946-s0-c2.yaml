# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: dispute-duplicate-card-charge-1dd946-s0-c2
family: dispute-duplicate-card-charge-1dd946
title: Dispute what is still owed on a duplicate card charge
kind: workflow
domain: finance
complexity: medium
tags: [cards, disputes, refunds]

prompt: >-
  m.okafor@example.org says Linden Grocers billed them twice for one purchase on 2025-03-08, on the
  card ending in 5530. Of the two posted charges for the same amount, the later one is the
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
    (44619, 'Maya Okafor', 'maya.okafor@example.com', 1),
    (45705, 'Maya Okafor', 'm.okafor@example.org', 1),
    (46593, 'Daniel Reyes', 'daniel.reyes@example.com', 1),
    (47448, 'Ingrid Solberg', 'ingrid.solberg@example.net', 1),
    (49394, 'Kenji Mori', 'kenji.mori@example.com', 1);
  INSERT INTO loan_applications (email, product, stage) VALUES
    ('maya.okafor@example.com', 'Auto loan', 'under review'),
    ('daniel.reyes@example.com', 'Personal loan', 'approved'),
    ('kenji.mori@example.com', 'Mortgage', 'withdrawn');
  INSERT INTO branches (city, address, hours) VALUES
    ('Portland', '48 Alder Street', 'Mon-Fri 09:00-17:00'),
    ('Denver', '75 Larimer Street', 'Mon-Sat 09:30-16:30');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('EUR', 1.083),
    ('GBP', 1.294),
    ('CAD', 0.697);
  INSERT INTO bank_holidays (day, name) VALUES
    ('2025-05-26', 'Memorial Day'),
    ('2025-07-04', 'Independence Day'),
    ('2025-09-01', 'Labor Day');
  INSERT INTO cards (id, customer_id, last_four, kind, frozen) VALUES
    (59260, 44619, '4821', 'credit', 0),
    (59836, 44619, '7356', 'debit', 0),
    (60599, 45705, '9164', 'debit', 0),
    (61065, 45705, '5530', 'credit', 0),
    (61651, 46593, '6078', 'credit', 0),
    (62385, 46593, '3419', 'debit', 0),
    (62662, 47448, '8842', 'debit', 0),
    (63419, 47448, '2693', 'credit', 0),
    (63969, 49394, '1587', 'credit', 0),
    (64413, 49394, '7905', 'debit', 0);
  INSERT INTO savings_accounts (customer_id, label, balance) VALUES
    (44619, 'Rainy day', 2940.16),
    (45705, 'Vacation', 1375.52),
    (46593, 'College fund', 8216.09),
    (47448, 'New kitchen', 5688.71),
    (49394, 'Down payment', 19432.85);
  INSERT INTO charges (id, card_id, merchant, day, charge_time, amount, status) VALUES
    (37461, 59260, 'Harbor Outfitters', '2025-03-04', '14:12', 86.45, 'posted'),
    (37569, 59260, 'Harbor Outfitters', '2025-03-04', '14:15', 86.45, 'posted'),
    (37900, 59260, 'Harbor Outfitters', '2025-03-04', '17:40', 23.18, 'posted'),
    (38011, 59260, 'Harbor Outfitters', '2025-02-18', '18:05', 86.45, 'posted'),
    (38247, 59836, 'Harbor Outfitters', '2025-03-04', '15:31', 41.72, 'posted'),
    (38549, 61065, 'Linden Grocers', '2025-03-08', '10:27', 132.84, 'posted'),
    (38802, 61065, 'Linden Grocers', '2025-03-08', '10:24', 132.84, 'posted'),
    (39171, 61065, 'Linden Grocers', '2025-03-08', '10:33', 132.84, 'declined'),
    (39307, 61065, 'Corner Pharmacy', '2025-03-08', '11:52', 17.39, 'posted'),
    (39446, 60599, 'Linden Grocers', '2025-03-06', '16:44', 58.91, 'posted'),
    (39865, 61651, 'Summit Auto Care', '2025-03-11', '08:46', 478.63, 'declined'),
    (40145, 61651, 'Summit Auto Care', '2025-03-11', '08:49', 478.63, 'posted'),
    (40155, 61651, 'Summit Auto Care', '2025-03-11', '08:53', 478.63, 'posted'),
    (40617, 61651, 'Summit Auto Care', '2025-03-11', '16:21', 34.57, 'posted'),
    (40746, 62385, 'Metro Fuel', '2025-03-11', '17:02', 52.26, 'posted'),
    (41060, 63419, 'Bellweather Hotel', '2025-03-15', '11:08', 264.37, 'posted'),
    (41285, 63419, 'Bellweather Hotel', '2025-03-15', '07:35', 28.66, 'posted'),
    (41413, 63419, 'Bellweather Hotel', '2025-03-15', '11:03', 264.37, 'posted'),
    (41699, 63419, 'Bellweather Hotel', '2025-03-15', '11:19', 264.37, 'voided'),
    (42001, 62662, 'Bellweather Hotel', '2025-03-14', '20:47', 63.14, 'posted'),
    (42200, 64413, 'Juniper Books', '2025-03-19', '13:36', 71.93, 'posted'),
    (42468, 64413, 'Juniper Books', '2025-03-19', '13:38', 71.93, 'posted'),
    (42693, 64413, 'Juniper Cafe', '2025-03-19', '13:57', 14.28, 'posted'),
    (43005, 64413, 'Juniper Books', '2025-03-26', '15:11', 71.93, 'posted'),
    (43265, 63969, 'Juniper Books', '2025-03-19', '18:22', 39.54, 'posted');
  INSERT INTO travel_notices (card_id, country, starts_on, ends_on) VALUES
    (59260, 'Portugal', '2025-06-02', '2025-06-16'),
    (61651, 'Mexico', '2025-04-12', '2025-04-21'),
    (63419, 'Norway', '2025-07-05', '2025-07-27');
  INSERT INTO refunds (id, charge_id, day, amount, status) VALUES
    (52163, 37569, '2025-03-06', 18.27, 'settled'),
    (52914, 37569, '2025-03-07', 31.55, 'failed'),
    (53133, 37900, '2025-03-09', 6.42, 'settled'),
    (53461, 38549, '2025-03-10', 21.36, 'settled'),
    (53955, 38549, '2025-03-12', 9.79, 'settled'),
    (54602, 40155, '2025-03-13', 145.88, 'cancelled'),
    (54815, 40155, '2025-03-14', 92.41, 'settled'),
    (55218, 40145, '2025-03-17', 15.73, 'settled'),
    (55962, 41060, '2025-03-17', 44.62, 'settled'),
    (56096, 41060, '2025-03-18', 77.49, 'failed'),
    (56798, 41060, '2025-03-20', 26.83, 'settled'),
    (57285, 42468, '2025-03-21', 16.58, 'settled'),
    (57609, 42468, '2025-03-22', 22.47, 'cancelled'),
    (57810, 43005, '2025-03-28', 11.31, 'settled');
  INSERT INTO disputes (id, charge_id, amount, reason, status) VALUES
    (20420, 39446, 58.91, 'not_received', 'closed');
  INSERT INTO rewards (charge_id, program, points) VALUES
    (37569, 'Everyday Points', 86),
    (38549, 'Everyday Points', 132),
    (40155, 'Road Miles', 957),
    (41060, 'Travel Plus', 793);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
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
        args: {email: m.okafor@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 45705}
        pick: {where: {last_four: "5530"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 61065}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - tool: list_refunds
        args: {charge_id: 38549}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 38549, amount: 101.69}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 45705
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 101.69}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: m.okafor@example.org}}
      - {tool: list_cards, args: {customer_id: 45705}, pick: {where: {last_four: "5530"}}}
      - {tool: list_charges, args: {card_id: 61065}}
      - tool: list_refunds
        args: {charge_id: 38549}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
      - tool: open_duplicate_dispute
        args: {charge_id: 38549, amount: 101.69}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
      - tool: submit
        args: {answer: 101.69}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Linden Grocers' AND b.day = '2025-03-08' AND a.status = 'posted' AND b.status = 'posted'
  - type: recovery
    note: Mistypes email at first.
    score: 0.99
    steps:
      - {tool: find_customer, args: {email: m.okafor@example.or}}
      - tool: find_customer
        args: {email: m.okafor@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 45705}
        pick: {where: {last_four: "5530"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 61065}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - tool: list_refunds
        args: {charge_id: 38549}
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 38549, amount: 101.69}
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 45705
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 101.69}}
  - type: instructive
    note: Calls open_installment_plan in place of open_duplicate_dispute.
    score: 0
    steps:
      - {tool: find_customer, args: {email: m.okafor@example.org}}
      - {tool: list_cards, args: {customer_id: 45705}, pick: {where: {last_four: "5530"}}}
      - {tool: list_charges, args: {card_id: 61065}}
      - {tool: list_refunds, args: {charge_id: 38549}}
      - {tool: open_installment_plan, args: {charge_id: 38549, amount: 101.69}}
      - tool: message_customer
        args:
          customer_id: 45705
          body: We have opened a dispute for the duplicate charge on your card.
      - {tool: submit, args: {answer: 101.69}}

rubric:
  - id: disputed
    check: state
    weight: 0.4
    sql: |-
      SELECT charge_id, ROUND(amount, 2), reason, status FROM disputes WHERE charge_id = 38549
    expect: [[38549, 101.69, duplicate, open]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[45705]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 101.69}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: dispute a duplicate card charge
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
