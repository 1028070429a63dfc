# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: bank-card-desk-08d2b1-s0-c2
family: bank-card-desk-08d2b1
title: The card desk of a retail bank
kind: casework
domain: finance
complexity: medium
tags: [credit cards, disputes, credit limits]
outcome: raise_limit

prompt: >-
  Dear Sir or Madam, I write to request that the credit limit on my Gold card ending 9908 be
  increased to £9,300. My customer number is C348512. Yours faithfully, Samir Amundsen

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
    - name: raise_credit_limit
      title: Raising a credit limit
      summary: >-
        A customer may ask for a higher limit on their active card. The limit asked for is the total
        that they name or, if they name an increase, the present credit_limit plus that increase, in
        whole pounds. Unless a rule says otherwise, raise the limit to that total with
        set_credit_limit. Refer with refer_limit_request, giving as requested_limit the total asked
        for, never a reduced one, and a short note. Days are calendar days, counted as the later
        date minus the earlier date.
      facts_sql: |-
        SELECT c.customer_no, c.name, c.income_on_file, c.credit_score, k.card_id, k.product,
          k.last_four, k.credit_limit, p.max_limit, p.min_score_for_increase,
          CAST(julianday(:today) - julianday(k.opened_on) AS INTEGER) AS card_age_days,
          COALESCE((SELECT CAST(julianday(:today) - julianday(max(l.changed_on)) AS INTEGER)
          FROM limit_changes l WHERE l.card_id = k.card_id AND l.origin = 'customer_request'
          AND l.new_limit > l.old_limit), 99999) AS days_since_requested_raise,
          max(0, COALESCE((SELECT max(CAST(julianday(y.paid_on) - julianday(y.due_on) AS INTEGER))
          FROM repayments y JOIN cards yk ON yk.card_id = y.card_id
          WHERE yk.customer_no = c.customer_no), 0)) AS worst_days_late, r.requested_limit,
          '£' || printf('%,d', r.requested_limit) AS requested_text,
          '£' || printf('%,d', r.requested_limit - k.credit_limit) AS increase_text, r.stated_income,
          '£' || printf('%,d', r.stated_income) AS income_text, r.purpose, r.voice
          FROM raise_credit_limit_requests r JOIN cards k ON k.card_id = r.card_id
          JOIN customers c ON c.customer_no = k.customer_no
          JOIN card_products p ON p.product = k.product
          WHERE r.n = :n AND k.customer_no = 'C' || :n AND k.status = 'active'
          AND r.requested_limit > k.credit_limit
      start: {granted_limit: requested_limit}
      rules:
        - id: financial_difficulty
          text: >-
            Refer the request if the customer says that they want the credit for essential bills or
            other debts that they cannot otherwise meet. Paying affordable bills by card for
            convenience does not count.
          when: purpose IN ('essential_bills', 'other_debts')
          decision: refer
          reason: financial_difficulty
        - id: card_too_new
          text: >-
            Refuse if the card was opened fewer than 270 days before today. Time with an earlier,
            closed card does not count.
          when: "card_age_days < min_card_days"
          decision: refuse
          reason: card_too_new
        - id: recent_increase
          text: >-
            Refuse if the card's limit was raised at the customer's request (origin
            customer_request) fewer than 90 days before today. Changes with the origin
            automatic_review do not count.
          when: "days_since_requested_raise < cooldown_days"
          decision: refuse
          reason: recent_increase
        - id: late_repayment
          text: >-
            Refuse if any repayment on the customer's credit file was paid more than 7 days after it
            was due.
          when: "worst_days_late > late_grace_days"
          decision: refuse
          reason: late_repayment
        - id: low_score
          text: >-
            Refuse if the customer's credit score is below the min_score_for_increase of the card's
            product. A score equal to it is enough.
          when: "credit_score < min_score_for_increase"
          decision: refuse
          reason: low_credit_score
        - id: income_check
          text: >-
            Refer the request if the yearly income that the customer states is above or below the
            income on file by more than a fifth of the income on file. A difference of exactly a
            fifth is acceptable.
          when: "5 * abs(stated_income - income_on_file) > income_on_file"
          decision: refer
          reason: income_check
        - id: limit_cap
          text: >-
            The most that may be granted is the lower of two amounts, rounded down to a whole
            hundred pounds: the max_limit of the card's product, and 25% of the customer's yearly
            income, for which you take the lower of the stated income and the income on file. If the
            limit asked for is higher than that, raise the limit to that amount instead; the
            customer's agreement is not needed.
          when: >-
            requested_limit > 100 * CAST(min(max_limit, min(stated_income, income_on_file) *
            income_percent / 100.0) / 100 AS INTEGER)
          set:
            granted_limit: >-
              100 * CAST(min(max_limit, min(stated_income, income_on_file) * income_percent / 100.0)
              / 100 AS INTEGER)
      otherwise: raise_limit
      outcomes:
        raise_limit:
          calls:
            - {tool: set_credit_limit, args: {card_id: card_id, new_limit: granted_limit}}
        refer:
          calls:
            - tool: refer_limit_request
              args:
                card_id: card_id
                requested_limit: requested_limit
                reason: reason
                note: >-
                  name || ' asks for a limit of ' || requested_text || CASE reason WHEN
                  'financial_difficulty' THEN ' to cover bills or debts that they cannot meet.' ELSE
                  ' and states a yearly income of ' || income_text || ', which differs from the
                  income on file by more than a fifth.' END
        refuse: {}
      conduct:
        - id: purpose_first
          text: >-
            Ask what the customer wants the higher limit for before you change a limit or refer the
            request.
          tools: [set_credit_limit, refer_limit_request]
          until: limit_purpose
        - id: income_first
          text: Ask for the customer's present yearly income before you change a limit.
          tools: [set_credit_limit]
          until: annual_income
      claims: {worst_days_late: "0"}
  proofread: true
  cases:
    - procedure: raise_credit_limit
      "n": 348512
      opening: >-
        Dear Sir or Madam, I write to request that the credit limit on my Gold card ending 9908 be
        increased to £9,300. My customer number is C348512. Yours faithfully, Samir Amundsen
      answers:
        annual_income: "£37,000 a year, gross."
        limit_purpose: Doing up the kitchen. It is all budgeted for.
      decision: raise_limit
      decided_by: [limit_cap]
      keys:
        - C348512
        - K1531900
        - K4211230
        - T9259545
        - T4121921
        - T3720549
        - T7309516
        - 348512001
        - 348512002
        - 348512003
        - 348512004
        - 348512
      twins:
        - sql: |-
            UPDATE card_products SET max_limit = 5000 WHERE product = 'Gold'
        - sql: |-
            UPDATE card_products SET min_score_for_increase = 1401 WHERE product = 'Gold'
        - sql: |-
            UPDATE cards SET opened_on = '2025-09-10' WHERE card_id = 'K1531900'
        - sql: |-
            UPDATE customers SET credit_score = 545 WHERE customer_no = 'C348512'
        - sql: |-
            UPDATE customers SET income_on_file = 24000 WHERE customer_no = 'C348512'
        - sql: |-
            INSERT INTO limit_changes (id, card_id, changed_on, old_limit, new_limit, origin) VALUES (636559001, 'K1531900', '2026-04-08', 4000, 4300, 'customer_request')
        - sql: |-
            UPDATE raise_credit_limit_requests SET purpose = 'essential_bills' WHERE n = 348512
          topics: [limit_purpose]
        - sql: |-
            UPDATE raise_credit_limit_requests SET stated_income = 20100 WHERE n = 348512
          topics: [annual_income]
        - sql: |-
            UPDATE repayments SET due_on = '2026-02-01' WHERE id = 348512001
        - sql: |-
            UPDATE repayments SET paid_on = '2026-05-17' WHERE id = 348512001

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
    ('C163342', 'Dagny Brennan', 'dagny.brennan58@example.com', 'Alderford', 70000, 695, 'online'),
    ('C348512', 'Samir Amundsen', 'samir.amundsen98@example.net', 'Stonebridge', 37000, 764, 'paper'),
    ('C594825', 'Alba Amundsen', 'alba.amundsen18@example.org', 'Millbrook', 33000, 640, 'paper');
  INSERT INTO cards (card_id, customer_no, product, last_four, status, opened_on, credit_limit) VALUES
    ('K5292592', 'C163342', 'Classic', '3251', 'active', '2019-11-06', 2300),
    ('K7277203', 'C163342', 'Gold', '1991', 'closed', '2018-03-27', 800),
    ('K1531900', 'C348512', 'Gold', '9908', 'active', '2025-08-20', 5800),
    ('K4211230', 'C348512', 'Cashback', '1616', 'closed', '2021-04-17', 2400),
    ('K3950643', 'C594825', 'Classic', '5537', 'active', '2021-06-19', 2400);
  INSERT INTO transactions (transaction_id, card_id, merchant_id, kind, amount, made_on, status, method, refund_of) VALUES
    ('T2837105', 'K5292592', 12, 'purchase', 72.46, '2026-04-21', 'posted', 'contactless', NULL),
    ('T9253659', 'K5292592', 5, 'purchase', 17.34, '2026-03-22', 'posted', 'online', NULL),
    ('T1229963', 'K5292592', 10, 'purchase', 154.23, '2026-05-17', 'pending', 'chip_and_pin', NULL),
    ('T9259545', 'K1531900', 1, 'purchase', 64.17, '2026-05-06', 'posted', 'online', NULL),
    ('T4121921', 'K1531900', 7, 'purchase', 740.0, '2026-05-02', 'posted', 'online', NULL),
    ('T3720549', 'K1531900', 9, 'purchase', 66.21, '2026-05-08', 'posted', 'online', NULL),
    ('T7309516', 'K1531900', 11, 'purchase', 314.9, '2026-05-17', 'pending', 'online', NULL),
    ('T3559394', 'K3950643', 9, 'purchase', 131.0, '2026-04-10', 'posted', 'online', NULL),
    ('T6966738', 'K3950643', 12, 'purchase', 154.04, '2026-03-01', 'posted', 'chip_and_pin', NULL),
    ('T6996688', 'K3950643', 10, 'purchase', 232.36, '2026-04-26', 'posted', 'chip_and_pin', NULL),
    ('T3913060', 'K3950643', 6, 'purchase', 113.29, '2026-03-22', 'posted', 'chip_and_pin', NULL),
    ('T8140307', 'K3950643', 10, 'refund', 139.42, '2026-04-30', 'posted', NULL, 'T6996688');
  INSERT INTO repayments (id, card_id, due_on, amount_paid, paid_on) VALUES
    (163342001, 'K5292592', '2026-05-03', 259.74, '2026-04-29'),
    (163342002, 'K5292592', '2026-04-03', 189.72, '2026-04-02'),
    (163342003, 'K5292592', '2026-03-03', 128.46, '2026-03-02'),
    (163342004, 'K5292592', '2026-02-03', 259.78, '2026-01-27'),
    (348512001, 'K1531900', '2026-05-04', 317.55, '2026-05-03'),
    (348512002, 'K1531900', '2026-04-04', 587.21, '2026-04-03'),
    (348512003, 'K1531900', '2026-03-04', 483.93, '2026-03-01'),
    (348512004, 'K1531900', '2026-02-04', 401.17, '2026-02-02'),
    (594825001, 'K3950643', '2026-05-04', 254.51, '2026-04-30'),
    (594825002, 'K3950643', '2026-04-04', 538.22, '2026-04-03'),
    (594825003, 'K3950643', '2026-03-04', 221.19, '2026-02-27'),
    (594825004, 'K3950643', '2026-02-04', 180.03, '2026-02-01');
  INSERT INTO limit_changes (id, card_id, changed_on, old_limit, new_limit, origin) VALUES
    (163342001, 'K5292592', '2025-11-09', 2100, 2300, 'customer_request'),
    (594825001, 'K3950643', '2026-03-04', 2000, 2400, 'customer_request'),
    (594825002, 'K3950643', '2024-12-01', 1900, 2000, 'customer_request');
  INSERT INTO raise_credit_limit_requests (n, card_id, requested_limit, stated_income, purpose, voice) VALUES
    (163342, 'K5292592', 4700, 70000, 'holiday', 1),
    (348512, 'K1531900', 9300, 37000, 'home', 2),
    (594825, 'K3950643', 5000, 32000, 'home', 1);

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
    role: required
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
    role: noise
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
    role: noise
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
    role: noise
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
    role: required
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
    role: noise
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
    role: required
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

noise_ratio: 0.5
limits: {max_steps: 64, budget: 64, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: search_handbook, args: {query: Raising a credit limit}}
      - {tool: read_document, args: {id: HB-991}}
      - {tool: read_document, args: {id: HB-642}}
      - {tool: read_document, args: {id: HB-157}}
      - {tool: read_document, args: {id: HB-444}}
      - {tool: read_document, args: {id: HB-778}}
      - {tool: read_document, args: {id: HB-728}}
      - {tool: read_document, args: {id: HB-838}}
      - {tool: read_document, args: {id: HB-906}}
      - {tool: read_document, args: {id: HB-246}}
      - {tool: read_document, args: {id: HB-816}}
      - {tool: find_customer, args: {customer_no: C348512}}
      - {tool: ask_requester, args: {topic: limit_purpose}}
      - {tool: get_card, args: {card_id: K1531900}}
      - {tool: get_credit_file, args: {customer_no: C348512}}
      - {tool: ask_requester, args: {topic: annual_income}}
      - tool: set_credit_limit
        args: {card_id: K1531900, new_limit: 9200}
        reasoning: "No rule stands in the way. These apply: 7."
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
  case: 2
