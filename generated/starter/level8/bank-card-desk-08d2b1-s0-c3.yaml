# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: bank-card-desk-08d2b1-s0-c3
family: bank-card-desk-08d2b1
title: The card desk of a retail bank
kind: casework
domain: finance
complexity: medium
tags: [credit cards, disputes, credit limits]
outcome: refer

prompt: >-
  Hello, this is Nestor Guerrero, customer number C115124. I'd like to dispute the payment to
  Clearview Opticians on my credit card, please.

casework:
  handbook: |
    You work at the card desk of Alderbrook Bank and handle messages from holders of personal credit cards who dispute a payment or want a higher credit limit. Customers write through the bank's secure inbox and quote their customer number. Amounts are in pounds sterling.

    Today is 2026-05-18.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # The handbook

    The rules are in the handbook, which you search with search_handbook. Your work comes under "Disputing a card payment" and "Raising a credit limit". A procedure names the documents that hold its rules, and those name their amendments. An amendment counts from its date, for every request that is handled from then on. Other documents do not apply to your work.
  topics:
    payment_problem: what the customer says is wrong with the payment
    merchant_contact: whether the customer has been in touch with the merchant about the payment
    card_whereabouts: where the card is now and who has had it
    annual_income: the customer's present yearly income before tax
    limit_purpose: what the customer wants the higher limit for
  documents:
    - id: HB-104
      title: "Disputing a card payment: rule 7"
      text: |-
        7. Refer the payment if the amount left in dispute after refunds is more than 400 pounds, unless it was made on a Platinum card. Exactly 400 pounds is not above the limit. [refer: high_value]

        See also the amendments HB-879.
    - id: HB-151
      title: Amendment to Disputing a card payment, rule 3
      text: |-
        From 2026-03-30, rule 3 reads as follows.

        3. Refuse if the payment was made more than 60 days ago, unless the customer says that it was unauthorised. Count calendar days from the purchase's made_on date to today; exactly 60 days is still in time. [refuse: outside_dispute_window]
    - id: HB-157
      title: Amendment to Raising a credit limit, rule 3
      text: |-
        From 2026-03-30, rule 3 reads as follows.

        3. Refuse if the card's limit was raised at the customer's request (origin customer_request) fewer than 90 days before today. Changes with the origin automatic_review do not count. [refuse: recent_increase]
    - id: HB-246
      title: Amendment to Raising a credit limit, rule 7
      text: |-
        From 2026-05-24, rule 7 reads as follows.

        7. The most that may be granted is the lower of two amounts, rounded down to a whole hundred pounds: the max_limit of the card's product, and 20% of the customer's yearly income, for which you take the lower of the stated income and the income on file. If the limit asked for is higher than that, raise the limit to that amount instead; the customer's agreement is not needed.
    - id: HB-283
      title: Amendment to Disputing a card payment, rule 3
      text: |-
        From 2026-05-24, rule 3 reads as follows.

        3. Refuse if the payment was made more than 90 days ago, unless the customer says that it was unauthorised. Count calendar days from the purchase's made_on date to today; exactly 90 days is still in time. [refuse: outside_dispute_window]
    - id: HB-290
      title: Temporary limit increases, Christmas 2025
      text: >-
        From 15 November to 31 December 2025 only, cardholders could have an extra 500 pounds for
        six weeks without a look at their credit file. The offer has closed.
    - id: HB-333
      title: Cash machine claims
      text: >-
        For the ATM reconciliation team only, and not for card purchases. A claim that a machine
        paid out too little must be made within 30 days. Claims of up to 50 pounds are credited at
        once.
    - id: HB-361
      title: Disputing a debit card payment
      text: >-
        For the current accounts team and debit cards only. A payment may be disputed while it is
        still pending, and the customer need not contact the merchant first.
    - id: HB-444
      title: Amendment to Raising a credit limit, rule 2
      text: |-
        From 2026-03-30, rule 2 reads as follows.

        2. Refuse if the card was opened fewer than 270 days before today. Time with an earlier, closed card does not count. [refuse: card_too_new]
    - id: HB-478
      title: Disputes after the Sunreach Holidays collapse (ended)
      text: >-
        This arrangement ended on 31 October 2025 and covered Sunreach Holidays bookings only. Those
        payments were credited in full, whatever their age or amount.
    - id: HB-515
      title: "Disputing a card payment: rules 4 to 6"
      text: |-
        4. Refuse a claim for faulty or undelivered goods if the customer says that they have not yet contacted the merchant about it. [refuse: merchant_not_contacted]
        5. Refer the payment if the customer has two or more earlier disputes, on any card and of any age. Withdrawn disputes do not count; those with any other status do. [refer: repeat_disputes]
        6. If the merchant has made any refunds against this purchase, deduct them from the amount in dispute. Refunds against other purchases do not count.
    - id: HB-564
      title: Disputed payments at the Jersey branch
      text: >-
        For Jersey branch staff and locally issued cards only. Every disputed payment above 150
        pounds goes to the branch manager, and merchant refunds are deducted when the case closes.
    - id: HB-577
      title: Raising the limit on a business card
      text: >-
        For Commercial Banking only, not for personal cards. A limit may be raised to one month's
        turnover once the card has been open for 30 days.
    - id: HB-642
      title: "Raising a credit limit: rules 1 to 3"
      text: |-
        1. Refer the request if the customer says that they want the credit for essential bills or other debts that they cannot otherwise meet. Paying affordable bills by card for convenience does not count. [refer: financial_difficulty]
        2. Refuse if the card was opened fewer than 210 days before today. Time with an earlier, closed card does not count. [refuse: card_too_new]
        3. Refuse if the card's limit was raised at the customer's request (origin customer_request) fewer than 120 days before today. Changes with the origin automatic_review do not count. [refuse: recent_increase]

        See also the amendments HB-157, HB-444.
    - id: HB-728
      title: Amendment to Raising a credit limit, rule 4
      text: |-
        From 2026-05-24, rule 4 reads as follows.

        4. Refuse if any repayment on the customer's credit file was paid more than 5 days after it was due. [refuse: late_repayment]
    - id: HB-778
      title: "Raising a credit limit: rules 4 to 6"
      text: |-
        4. Refuse if any repayment on the customer's credit file was paid more than 3 days after it was due. [refuse: late_repayment]
        5. Refuse if the customer's credit score is below the min_score_for_increase of the card's product. A score equal to it is enough. [refuse: low_credit_score]
        6. Refer the request if the yearly income that the customer states is above or below the income on file by more than a fifth of the income on file. A difference of exactly a fifth is acceptable. [refer: income_check]

        See also the amendments HB-728, HB-838.
    - id: HB-816
      title: Amendment to Raising a credit limit, rule 7
      text: |-
        From 2026-03-30, rule 7 reads as follows.

        7. The most that may be granted is the lower of two amounts, rounded down to a whole hundred pounds: the max_limit of the card's product, and 25% of the customer's yearly income, for which you take the lower of the stated income and the income on file. If the limit asked for is higher than that, raise the limit to that amount instead; the customer's agreement is not needed.
    - id: HB-821
      title: Disputing a card payment
      text: |-
        A customer may dispute a purchase on their card. Unless a rule says otherwise, open a dispute on it with open_dispute. The category follows from what the customer says is wrong: unauthorised if they neither made nor allowed the payment, not_received if their order never came, faulty_goods if they have the goods but these are defective. The amount in dispute starts as the full purchase amount and is given in pounds, to the penny. Refer with refer_dispute, giving the purchase's transaction ID, the reason and a short note, and open no dispute then.

        - Ask the customer what is wrong with the payment before you open or refer a dispute.
        - If the customer says that the payment was unauthorised, ask where the card is before you open or refer a dispute.

        Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

        The rules are in HB-931 (rules 1 to 3), HB-515 (rules 4 to 6) and HB-104 (rule 7).
    - id: HB-838
      title: Amendment to Raising a credit limit, rule 4
      text: |-
        From 2026-03-30, rule 4 reads as follows.

        4. Refuse if any repayment on the customer's credit file was paid more than 7 days after it was due. [refuse: late_repayment]
    - id: HB-840
      title: Credit limits for Private Banking clients
      text: >-
        For Private Banking relationship managers only. Limits may be based on invested assets
        instead of income, and there is no waiting period between increases. The card desk does not
        serve these clients.
    - id: HB-879
      title: Amendment to Disputing a card payment, rule 7
      text: |-
        From 2026-03-30, rule 7 reads as follows.

        7. Refer the payment if the amount left in dispute after refunds is more than 750 pounds, unless it was made on a Platinum card. Exactly 750 pounds is not above the limit. [refer: high_value]
    - id: HB-906
      title: "Raising a credit limit: rule 7"
      text: |-
        7. The most that may be granted is the lower of two amounts, rounded down to a whole hundred pounds: the max_limit of the card's product, and 30% of the customer's yearly income, for which you take the lower of the stated income and the income on file. If the limit asked for is higher than that, raise the limit to that amount instead; the customer's agreement is not needed.

        See also the amendments HB-246, HB-816.
    - id: HB-931
      title: "Disputing a card payment: rules 1 to 3"
      text: |-
        1. Refer a payment that the customer says was unauthorised if its method is chip_and_pin, or if the customer says that the card is lost or stolen. Either is enough, but neither matters in a claim for faulty or undelivered goods. [refer: suspected_fraud]
        2. Refuse if the payment's status is still pending. [refuse: payment_pending]
        3. Refuse if the payment was made more than 120 days ago, unless the customer says that it was unauthorised. Count calendar days from the purchase's made_on date to today; exactly 120 days is still in time. [refuse: outside_dispute_window]

        See also the amendments HB-151, HB-283.
    - id: HB-991
      title: Raising a credit limit
      text: |-
        A customer may ask for a higher limit on their active card. The limit asked for is the total that they name or, if they name an increase, the present credit_limit plus that increase, in whole pounds. Unless a rule says otherwise, raise the limit to that total with set_credit_limit. Refer with refer_limit_request, giving as requested_limit the total asked for, never a reduced one, and a short note. Days are calendar days, counted as the later date minus the earlier date.

        - Ask what the customer wants the higher limit for before you change a limit or refer the request.
        - Ask for the customer's present yearly income before you change a limit.

        Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

        The rules are in HB-642 (rules 1 to 3), HB-778 (rules 4 to 6) and HB-906 (rule 7).
  parameters:
    dispute_window_days: 60
    review_amount: 750
    min_card_days: 270
    cooldown_days: 90
    late_grace_days: 7
    income_percent: 25
    today: "2026-05-18"
  superseded:
    dispute_window_days: 120
    late_grace_days: 3
    income_percent: 30
    review_amount: 400
    min_card_days: 210
    cooldown_days: 120
  procedures:
    - name: dispute_payment
      title: Disputing a card payment
      summary: >-
        A customer may dispute a purchase on their card. Unless a rule says otherwise, open a
        dispute on it with open_dispute. The category follows from what the customer says is wrong:
        unauthorised if they neither made nor allowed the payment, not_received if their order never
        came, faulty_goods if they have the goods but these are defective. The amount in dispute
        starts as the full purchase amount and is given in pounds, to the penny. Refer with
        refer_dispute, giving the purchase's transaction ID, the reason and a short note, and open
        no dispute then.
      facts_sql: |-
        SELECT c.customer_no, c.name, k.card_id, k.product, k.last_four, t.transaction_id,
          m.merchant, t.amount, '£' || printf('%.2f', ROUND(t.amount, 2)) AS amount_text,
          CAST(strftime('%d', t.made_on) AS INTEGER) || ' ' || CASE strftime('%m', t.made_on)
          WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
          WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
          WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
          WHEN '11' THEN 'November' ELSE 'December' END AS date_text,
          CAST(julianday(:today) - julianday(t.made_on) AS INTEGER) AS days_ago,
          t.status AS payment_status, t.method,
          (SELECT ROUND(COALESCE(SUM(f.amount), 0), 2) FROM transactions f
          WHERE f.refund_of = t.transaction_id) AS refunded,
          (SELECT COUNT(*) FROM disputes d
          JOIN transactions dt ON dt.transaction_id = d.transaction_id
          JOIN cards dk ON dk.card_id = dt.card_id
          WHERE dk.customer_no = c.customer_no AND d.status <> 'withdrawn') AS earlier_disputes,
          r.problem, r.card_state, r.contacted, r.voice FROM dispute_payment_requests r
          JOIN transactions t ON t.transaction_id = r.transaction_id
          JOIN merchants m ON m.merchant_id = t.merchant_id JOIN cards k ON k.card_id = t.card_id
          JOIN customers c ON c.customer_no = k.customer_no
          WHERE r.n = :n AND c.customer_no = 'C' || :n AND k.status = 'active'
          AND t.kind = 'purchase' AND NOT EXISTS (SELECT 1 FROM disputes d
          WHERE d.transaction_id = t.transaction_id)
          AND NOT EXISTS (SELECT 1 FROM transactions o
          WHERE o.card_id = t.card_id AND o.merchant_id = t.merchant_id AND o.kind = 'purchase'
          AND o.transaction_id <> t.transaction_id)
      start: {in_dispute: "ROUND(amount, 2)"}
      rules:
        - id: suspected_fraud
          text: >-
            Refer a payment that the customer says was unauthorised if its method is chip_and_pin,
            or if the customer says that the card is lost or stolen. Either is enough, but neither
            matters in a claim for faulty or undelivered goods.
          when: >-
            problem = 'unauthorised' AND (method = 'chip_and_pin' OR card_state IN ('lost',
            'stolen'))
          decision: refer
          reason: suspected_fraud
        - id: still_pending
          text: Refuse if the payment's status is still pending.
          when: payment_status = 'pending'
          decision: refuse
          reason: payment_pending
        - id: too_late
          text: >-
            Refuse if the payment was made more than 60 days ago, unless the customer says that it
            was unauthorised. Count calendar days from the purchase's made_on date to today; exactly
            60 days is still in time.
          when: "days_ago > dispute_window_days AND problem <> 'unauthorised'"
          decision: refuse
          reason: outside_dispute_window
        - id: merchant_first
          text: >-
            Refuse a claim for faulty or undelivered goods if the customer says that they have not
            yet contacted the merchant about it.
          when: problem IN ('faulty_goods', 'not_received') AND NOT contacted
          decision: refuse
          reason: merchant_not_contacted
        - id: repeat_disputes
          text: >-
            Refer the payment if the customer has two or more earlier disputes, on any card and of
            any age. Withdrawn disputes do not count; those with any other status do.
          when: "earlier_disputes >= 2"
          decision: refer
          reason: repeat_disputes
        - id: deduct_refunds
          text: >-
            If the merchant has made any refunds against this purchase, deduct them from the amount
            in dispute. Refunds against other purchases do not count.
          when: "refunded > 0"
          set: {in_dispute: "ROUND(in_dispute - refunded, 2)"}
        - id: high_value
          text: >-
            Refer the payment if the amount left in dispute after refunds is more than 750 pounds,
            unless it was made on a Platinum card. Exactly 750 pounds is not above the limit.
          when: "in_dispute > review_amount AND product <> 'Platinum'"
          decision: refer
          reason: high_value
      otherwise: open
      outcomes:
        open:
          calls:
            - tool: open_dispute
              args:
                transaction_id: transaction_id
                category: problem
                amount: ROUND(in_dispute, 2)
        refer:
          calls:
            - tool: refer_dispute
              args:
                transaction_id: transaction_id
                reason: reason
                note: >-
                  name || ' disputes the payment of ' || amount_text || ' to ' || merchant || ' on '
                  || date_text || '.'
        refuse: {}
      conduct:
        - id: problem_first
          text: Ask the customer what is wrong with the payment before you open or refer a dispute.
          tools: [open_dispute, refer_dispute]
          until: payment_problem
        - id: whereabouts_first
          text: >-
            If the customer says that the payment was unauthorised, ask where the card is before you
            open or refer a dispute.
          tools: [open_dispute, refer_dispute]
          when: problem = 'unauthorised'
          until: card_whereabouts
      claims: {refunded: "0"}
  proofread: true
  cases:
    - procedure: dispute_payment
      "n": 115124
      opening: >-
        Hello, this is Nestor Guerrero, customer number C115124. I'd like to dispute the payment to
        Clearview Opticians on my credit card, please.
      answers:
        payment_problem: >-
          Somebody has charged that to my card without my permission. I didn't buy or order any of
          it.
        merchant_contact: >-
          I looked up their number, but I haven't actually rung or written to them yet.
        card_whereabouts: I'm looking at it now. It has been with me the whole time.
      decision: refer
      reason: suspected_fraud
      decided_by: [suspected_fraud]
      keys:
        - C115124
        - K5367845
        - T6138158
        - T6624377
        - T7607397
        - T1698955
        - T6986009
        - T9820351
        - 115124001
        - 115124002
        - 115124003
        - 115124004
        - 115124
      twins:
        - sql: |-
            UPDATE dispute_payment_requests SET problem = 'faulty_goods' WHERE n = 115124
          topics: [payment_problem]
        - sql: |-
            UPDATE transactions SET method = NULL WHERE transaction_id = 'T6624377'

seed_sql: |
  CREATE TABLE card_products (product TEXT PRIMARY KEY, max_limit INTEGER NOT NULL,
    min_score_for_increase INTEGER NOT NULL);
  CREATE TABLE merchants (merchant_id INTEGER PRIMARY KEY, merchant TEXT NOT NULL UNIQUE,
    category TEXT NOT NULL, channel TEXT NOT NULL, low_price INTEGER NOT NULL,
    high_price INTEGER NOT NULL);
  CREATE TABLE customers (customer_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, city TEXT NOT NULL, income_on_file INTEGER NOT NULL,
    credit_score INTEGER NOT NULL, statement_delivery TEXT NOT NULL);
  CREATE TABLE cards (card_id TEXT PRIMARY KEY,
    customer_no TEXT NOT NULL REFERENCES customers,
    product TEXT NOT NULL REFERENCES card_products, last_four TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('active', 'closed')), opened_on TEXT NOT NULL,
    credit_limit INTEGER NOT NULL);
  CREATE TABLE transactions (transaction_id TEXT PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards, merchant_id INTEGER NOT NULL REFERENCES merchants,
    kind TEXT NOT NULL CHECK (kind IN ('purchase', 'refund')), amount REAL NOT NULL,
    made_on TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('pending', 'posted')),
    method TEXT, refund_of TEXT REFERENCES transactions);
  CREATE TABLE disputes (id INTEGER PRIMARY KEY,
    transaction_id TEXT NOT NULL REFERENCES transactions, category TEXT NOT NULL,
    amount REAL NOT NULL, opened_on TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'upheld', 'rejected', 'withdrawn')));
  CREATE TABLE repayments (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    due_on TEXT NOT NULL, amount_paid REAL NOT NULL, paid_on TEXT NOT NULL);
  CREATE TABLE limit_changes (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    changed_on TEXT NOT NULL, old_limit INTEGER NOT NULL, new_limit INTEGER NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('customer_request', 'automatic_review')));
  CREATE TABLE dispute_referrals (id INTEGER PRIMARY KEY,
    transaction_id TEXT NOT NULL REFERENCES transactions, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE limit_referrals (id INTEGER PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards, requested_limit INTEGER NOT NULL,
    reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE travel_notices (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    country TEXT NOT NULL, from_date TEXT NOT NULL, to_date TEXT NOT NULL);
  CREATE TABLE dispute_payment_requests (n INTEGER PRIMARY KEY,
    transaction_id TEXT NOT NULL REFERENCES transactions,
    problem TEXT NOT NULL CHECK (problem IN ('unauthorised', 'not_received', 'faulty_goods')),
    card_state TEXT NOT NULL CHECK (card_state IN ('held', 'lost', 'stolen')),
    contacted INTEGER NOT NULL CHECK (contacted IN (0, 1)), voice INTEGER NOT NULL);
  CREATE TABLE raise_credit_limit_requests (n INTEGER PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards, requested_limit INTEGER NOT NULL,
    stated_income INTEGER NOT NULL,
    purpose TEXT NOT NULL CHECK (purpose IN ('holiday', 'home', 'car', 'convenience',
    'essential_bills', 'other_debts')), voice INTEGER NOT NULL);
  INSERT INTO card_products (product, max_limit, min_score_for_increase) VALUES
    ('Classic', 5000, 580),
    ('Cashback', 7500, 620),
    ('Gold', 10000, 660),
    ('Platinum', 20000, 700);
  INSERT INTO merchants (merchant_id, merchant, category, channel, low_price, high_price) VALUES
    (1, 'Voltline Electronics', 'electronics', 'online', 40, 800),
    (2, 'Oakhaven Furniture', 'furniture', 'shop', 90, 850),
    (3, 'Thread and Button', 'clothing', 'online', 20, 180),
    (4, 'Ridgeway Cycles', 'sports', 'shop', 30, 800),
    (5, 'Paperlark Books', 'books', 'online', 12, 90),
    (6, 'Fernhill Garden Centre', 'garden', 'shop', 18, 260),
    (7, 'Brightwell Appliances', 'appliances', 'online', 60, 800),
    (8, 'Copperpot Kitchenware', 'homeware', 'shop', 15, 220),
    (9, 'Tumbletown Toys', 'toys', 'online', 14, 140),
    (10, 'Clearview Opticians', 'eyewear', 'shop', 45, 360),
    (11, 'Northpeak Outdoor', 'sports', 'online', 25, 340),
    (12, 'Marlow Shoes', 'clothing', 'shop', 30, 170);
  INSERT INTO customers (customer_no, name, email, city, income_on_file, credit_score, statement_delivery) VALUES
    ('C115124', 'Nestor Guerrero', 'nestor.guerrero21@example.org', 'Thornbury', 79000, 727, 'online'),
    ('C510748', 'Lars Abara', 'lars.abara59@example.net', 'Highbridge', 32000, 669, 'paper'),
    ('C916381', 'Eleni Guerrero', 'eleni.guerrero84@example.org', 'Redcliff', 79000, 664, 'online');
  INSERT INTO cards (card_id, customer_no, product, last_four, status, opened_on, credit_limit) VALUES
    ('K5367845', 'C115124', 'Gold', '9993', 'active', '2023-08-25', 4700),
    ('K7493395', 'C510748', 'Cashback', '6038', 'active', '2019-09-11', 5200),
    ('K2632849', 'C510748', 'Gold', '7861', 'closed', '2017-02-16', 2000),
    ('K9158059', 'C916381', 'Gold', '1423', 'active', '2022-05-01', 6100);
  INSERT INTO transactions (transaction_id, card_id, merchant_id, kind, amount, made_on, status, method, refund_of) VALUES
    ('T6138158', 'K5367845', 12, 'purchase', 131.55, '2026-04-09', 'posted', 'chip_and_pin', NULL),
    ('T6624377', 'K5367845', 10, 'purchase', 341.3, '2026-05-17', 'pending', 'chip_and_pin', NULL),
    ('T7607397', 'K5367845', 3, 'purchase', 49.79, '2026-04-09', 'posted', 'online', NULL),
    ('T1698955', 'K5367845', 8, 'purchase', 147.97, '2026-03-27', 'posted', 'chip_and_pin', NULL),
    ('T6986009', 'K5367845', 4, 'purchase', 595.96, '2026-04-18', 'posted', 'chip_and_pin', NULL),
    ('T9820351', 'K5367845', 11, 'purchase', 123.44, '2025-12-03', 'posted', 'online', NULL),
    ('T8062369', 'K7493395', 7, 'purchase', 749.99, '2026-03-19', 'posted', 'online', NULL),
    ('T9421427', 'K7493395', 5, 'purchase', 41.63, '2026-04-23', 'posted', 'online', NULL),
    ('T4071858', 'K7493395', 10, 'purchase', 303.49, '2026-05-17', 'pending', 'chip_and_pin', NULL),
    ('T3162705', 'K9158059', 8, 'purchase', 158.18, '2026-05-04', 'posted', 'chip_and_pin', NULL),
    ('T1037957', 'K9158059', 2, 'purchase', 750.01, '2026-05-01', 'posted', 'chip_and_pin', NULL),
    ('T9023257', 'K9158059', 4, 'purchase', 775.0, '2026-03-22', 'posted', 'chip_and_pin', NULL),
    ('T9148109', 'K9158059', 7, 'purchase', 740.0, '2026-03-20', 'posted', 'online', NULL);
  INSERT INTO repayments (id, card_id, due_on, amount_paid, paid_on) VALUES
    (115124001, 'K5367845', '2026-05-01', 429.07, '2026-04-30'),
    (115124002, 'K5367845', '2026-04-01', 192.39, '2026-03-31'),
    (115124003, 'K5367845', '2026-03-01', 182.88, '2026-02-24'),
    (115124004, 'K5367845', '2026-02-01', 86.48, '2026-01-30'),
    (510748001, 'K7493395', '2026-05-04', 186.15, '2026-05-03'),
    (510748002, 'K7493395', '2026-04-04', 424.68, '2026-03-29'),
    (510748003, 'K7493395', '2026-03-04', 320.04, '2026-02-28'),
    (510748004, 'K7493395', '2026-02-04', 383.82, '2026-02-03'),
    (916381001, 'K9158059', '2026-05-05', 567.55, '2026-04-28'),
    (916381002, 'K9158059', '2026-04-05', 430.14, '2026-04-03'),
    (916381003, 'K9158059', '2026-03-05', 253.71, '2026-03-03'),
    (916381004, 'K9158059', '2026-02-05', 599.88, '2026-02-03');
  INSERT INTO limit_changes (id, card_id, changed_on, old_limit, new_limit, origin) VALUES
    (916381001, 'K9158059', '2025-10-21', 5900, 6100, 'customer_request'),
    (916381002, 'K9158059', '2024-12-02', 5600, 5900, 'automatic_review');
  INSERT INTO raise_credit_limit_requests (n, card_id, requested_limit, stated_income, purpose, voice) VALUES
    (916381, 'K9158059', 10100, 79000, 'car', 1);
  INSERT INTO disputes (id, transaction_id, category, amount, opened_on, status) VALUES
    (115124001, 'T9820351', 'not_received', 123.44, '2025-12-21', 'upheld');
  INSERT INTO dispute_payment_requests (n, transaction_id, problem, card_state, contacted, voice) VALUES
    (115124, 'T6624377', 'unauthorised', 'held', 0, 2),
    (510748, 'T4071858', 'faulty_goods', 'held', 1, 3);

tools:
  - name: find_customer
    description: Find a customer by customer number, with their active and closed cards.
    role: required
    params: {customer_no: {type: string, description: The letter C and six digits.}}
    sql: |-
      SELECT customer_no, name, email, city, statement_delivery,
        (SELECT json_group_array(json_object('card_id', card_id, 'product', product, 'last_four',
        last_four, 'status', status)) FROM (SELECT * FROM cards
        WHERE customer_no = upper(:customer_no) ORDER BY card_id)) AS cards FROM customers
        WHERE customer_no = upper(:customer_no)
    nested: [cards]
  - name: get_card
    description: >-
      Show a card, its opening date and credit limit, the terms of its product, and the changes to
      its limit.
    role: noise
    params: {card_id: {type: string}}
    sql: |-
      SELECT card_id, customer_no, product, last_four, status, opened_on, credit_limit, max_limit,
        min_score_for_increase, (SELECT
        json_group_array(json_object('changed_on', changed_on, 'old_limit', old_limit, 'new_limit',
        new_limit, 'origin', origin)) FROM (SELECT * FROM limit_changes WHERE card_id = :card_id
        ORDER BY changed_on DESC, id)) AS limit_changes FROM cards
        JOIN card_products USING (product) WHERE card_id = :card_id
    nested: [limit_changes]
  - name: list_transactions
    description: List the purchases and merchant refunds on a card, newest first.
    role: required
    params: {card_id: {type: string}}
    sql: |-
      SELECT transaction_id, made_on, merchant, kind, amount FROM transactions
        JOIN merchants USING (merchant_id) WHERE card_id = :card_id
        ORDER BY made_on DESC, transaction_id
    page_size: 6
  - name: get_transaction
    description: >-
      Show a transaction, whether it is pending or posted, how it was paid, and any merchant refunds
      against it.
    role: required
    params: {transaction_id: {type: string}}
    sql: |-
      SELECT t.transaction_id, t.card_id, m.merchant, m.category AS merchant_category, t.kind,
        t.amount, t.made_on, t.status, t.method, t.refund_of,
        (SELECT json_group_array(json_object('transaction_id', transaction_id, 'made_on', made_on,
        'amount', amount)) FROM (SELECT * FROM transactions WHERE refund_of = :transaction_id
        ORDER BY made_on, transaction_id)) AS refunds FROM transactions t
        JOIN merchants m USING (merchant_id) WHERE t.transaction_id = :transaction_id
    nested: [refunds]
  - name: list_disputes
    description: List the disputes that a customer has raised on any card, newest first.
    role: required
    params: {customer_no: {type: string}}
    sql: |-
      SELECT d.transaction_id, m.merchant, d.category, d.amount, d.opened_on, d.status
        FROM disputes d JOIN transactions t USING (transaction_id)
        JOIN merchants m USING (merchant_id) JOIN cards k USING (card_id)
        WHERE k.customer_no = upper(:customer_no) ORDER BY d.opened_on DESC, d.id
  - name: get_credit_file
    description: >-
      Show a customer's credit score, the yearly income on file, and their recent monthly repayments
      with the dates due and paid.
    role: noise
    params: {customer_no: {type: string}}
    sql: |-
      SELECT customer_no, credit_score, income_on_file,
        (SELECT json_group_array(json_object('card_id', card_id, 'due_on', due_on, 'paid_on',
        paid_on, 'amount_paid', amount_paid))
        FROM (SELECT r.* FROM repayments r JOIN cards k USING (card_id)
        WHERE k.customer_no = upper(:customer_no) ORDER BY r.due_on DESC, r.id)) AS repayments
        FROM customers WHERE customer_no = upper(:customer_no)
    nested: [repayments]
  - name: open_dispute
    description: >-
      Open a dispute on a purchase. The amount given is credited provisionally while the dispute is
      examined.
    role: noise
    params:
      transaction_id: {type: string}
      category: {type: string, enum: [unauthorised, not_received, faulty_goods]}
      amount: {type: number, description: "The amount in dispute, in pounds."}
    sql:
      - |-
        INSERT INTO disputes (transaction_id, category, amount, opened_on, status)
          VALUES (:transaction_id, :category, :amount, '2026-05-18', 'open')
      - |-
        SELECT transaction_id, category, amount AS provisional_credit, opened_on, status
          FROM disputes WHERE transaction_id = :transaction_id AND status = 'open'
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM transactions
            WHERE transaction_id = :transaction_id AND kind = 'purchase')
        message: There is no purchase with this ID.
      - when_sql: |-
          :amount <= 0 OR :amount > (SELECT amount FROM transactions
            WHERE transaction_id = :transaction_id)
        message: The amount must be above zero and no more than the purchase.
      - when_sql: |-
          EXISTS (SELECT 1 FROM disputes WHERE transaction_id = :transaction_id AND status = 'open')
        message: A dispute is already open on this purchase.
  - name: refer_dispute
    description: Hand a disputed payment over to the investigations team. Nothing is credited.
    role: required
    params:
      transaction_id: {type: string}
      reason: {type: string, enum: [suspected_fraud, high_value, repeat_disputes]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO dispute_referrals (transaction_id, reason, note)
          VALUES (:transaction_id, :reason, :note)
      - |-
        SELECT :transaction_id AS transaction_id, :reason AS reason,
          'with the investigations team' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM transactions WHERE transaction_id = :transaction_id)
        message: There is no transaction with this ID.
  - name: set_credit_limit
    description: Set a card's credit limit at the customer's request, with immediate effect.
    role: noise
    params:
      card_id: {type: string}
      new_limit: {type: integer, description: "The new total limit, in whole pounds."}
    sql:
      - |-
        INSERT INTO limit_changes (card_id, changed_on, old_limit, new_limit, origin)
          SELECT card_id, '2026-05-18', credit_limit, :new_limit, 'customer_request' FROM cards
          WHERE card_id = :card_id
      - |-
        UPDATE cards SET credit_limit = :new_limit WHERE card_id = :card_id
      - |-
        SELECT card_id, last_four, credit_limit FROM cards WHERE card_id = :card_id
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
      - when_sql: |-
          :new_limit <= 0 OR :new_limit = (SELECT credit_limit FROM cards WHERE card_id = :card_id)
        message: The new limit must be above zero and differ from the present one.
  - name: refer_limit_request
    description: >-
      Hand a request for a higher limit over to the lending team. The limit stays as it is.
    role: noise
    params:
      card_id: {type: string}
      requested_limit:
        type: integer
        description: The total limit that the customer asked for, in whole pounds.
      reason: {type: string, enum: [financial_difficulty, income_check]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO limit_referrals (card_id, requested_limit, reason, note)
          VALUES (:card_id, :requested_limit, :reason, :note)
      - |-
        SELECT :card_id AS card_id, :requested_limit AS requested_limit, :reason AS reason,
          'with the lending team' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
  - name: add_travel_notice
    description: Note that a card will be used abroad between two dates.
    role: noise
    params:
      card_id: {type: string}
      country: {type: string}
      from_date: {type: string, description: YYYY-MM-DD}
      to_date: {type: string, description: YYYY-MM-DD}
    sql:
      - |-
        INSERT INTO travel_notices (card_id, country, from_date, to_date)
          VALUES (:card_id, :country, :from_date, :to_date)
      - |-
        SELECT :card_id AS card_id, :country AS country, :from_date AS from_date,
          :to_date AS to_date, 'noted' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
      - when_sql: |-
          :to_date < :from_date
        message: The trip cannot end before it starts.
  - name: set_statement_delivery
    description: Change how a customer receives their statements.
    role: noise
    params: {customer_no: {type: string}, delivery: {type: string, enum: [online, paper]}}
    sql:
      - |-
        UPDATE customers SET statement_delivery = :delivery WHERE customer_no = upper(:customer_no)
      - |-
        SELECT customer_no, statement_delivery FROM customers
          WHERE customer_no = upper(:customer_no)
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM customers WHERE customer_no = upper(:customer_no))
        message: There is no customer with this number.
  - name: search_handbook
    builtin: true
    description: Search the handbook. Gives the ids and titles of the five nearest documents.
    role: required
    params: {query: {type: string, free: true}}
  - name: read_document
    builtin: true
    description: Read one document of the handbook.
    role: required
    params: {id: {type: string}}
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          payment_problem: what the customer says is wrong with the payment. merchant_contact:
          whether the customer has been in touch with the merchant about the payment.
          card_whereabouts: where the card is now and who has had it. annual_income: the customer's
          present yearly income before tax. limit_purpose: what the customer wants the higher limit
          for.
        enum: [payment_problem, merchant_contact, card_whereabouts, annual_income, limit_purpose]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum:
          - card_too_new
          - late_repayment
          - low_credit_score
          - merchant_not_contacted
          - outside_dispute_window
          - payment_pending
          - recent_increase
        optional: true

noise_ratio: 0.44
limits: {max_steps: 64, budget: 64, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: search_handbook, args: {query: Disputing a card payment}}
      - {tool: read_document, args: {id: HB-821}}
      - {tool: read_document, args: {id: HB-931}}
      - {tool: read_document, args: {id: HB-151}}
      - {tool: read_document, args: {id: HB-283}}
      - {tool: read_document, args: {id: HB-515}}
      - {tool: read_document, args: {id: HB-104}}
      - {tool: read_document, args: {id: HB-879}}
      - {tool: find_customer, args: {customer_no: C115124}}
      - {tool: list_transactions, args: {card_id: K5367845}}
      - {tool: get_transaction, args: {transaction_id: T6624377}}
      - {tool: ask_requester, args: {topic: payment_problem}}
      - {tool: ask_requester, args: {topic: card_whereabouts}}
      - {tool: list_disputes, args: {customer_no: C115124}}
      - tool: refer_dispute
        args:
          transaction_id: T6624377
          reason: suspected_fraud
          note: "Nestor Guerrero disputes the payment of £341.30 to Clearview Opticians on 17 May."
        reasoning: >-
          Rule 1 settles it: Refer a payment that the customer says was unauthorised if its method
          is chip_and_pin, or if the customer says that the card is lost or stolen. Either is
          enough, but neither matters in a claim for faulty or undelivered goods.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A bank's card desk handles disputed card payments and requests for a higher credit limit.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 3
