# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: own-s0-c1
family: own
title: The front desk
kind: casework
domain: community
complexity: easy
tags: [lending]
outcome: withdrawn

prompt: >-
  Good morning. I should like to extend my loan of the tile cutter by 4 weeks. My account is under
  imani.nakamura37@example.com. Kind regards, Imani Nakamura

casework:
  handbook: |
    # Northgate Tool Library

    Be friendly. Ask for the member's postcode before you extend or refer a loan. Refuse if the postcode
    is not the one on file.

    ## Extensions

    - Refer the loan if the tool is **damaged**.
    - Refer the loan if it was due more than 5 days ago.
    - Refuse if the member owes more than 20 euros.
    - Refuse if anyone is waiting for the tool, unless the member is on the trade plan.
    - If more than 3 weeks are asked for, grant 3.
    - The fee is the weekly fee times the weeks. Supporters pay half the fee.

    Before you extend a loan, name the tool and the fee, and wait for a yes.

    ---

    Today is 2026-03-16. The requester does not see your messages. Use ask_requester for what only they know. Use it also to have them confirm, and to tell them an amount. If a request ends with no call of another tool, as a refusal does, call record_decision.
  topics:
    postcode: the postcode that the member lives at
    condition: whether the borrowed tool still works properly
  parameters: {today: "2026-03-16"}
  procedures:
    - name: extend_loan
      title: Extending a loan
      summary: >-
        A member may ask to keep a tool for longer. Unless a rule says otherwise, extend the loan
        with extend_loan by the weeks asked for. The fee is the weekly fee times the weeks granted,
        rounded to the cent at the end. Refer with refer_loan.
      quotes: [The fee is the weekly fee times the weeks.]
      facts_sql: |-
        SELECT m.member_no, m.name, m.email, m.postcode, m.plan, m.balance, l.loan_no, l.item, l.waiting, CAST(julianday(:today) - julianday(l.due_on) AS INTEGER) AS days_late, c.weekly_fee, r.weeks, r.weeks || CASE r.weeks WHEN 1 THEN ' week' ELSE ' weeks' END AS span, r.said_postcode, r.damaged, r.voice, r.mind, r.mind = 'off' AS withdraws FROM extend_loan_requests r JOIN loans l USING (loan_no) JOIN members m USING (member_no) JOIN catalogue c USING (item) WHERE r.n = :n
      start: {granted: weeks, share: "1"}
      rules:
        - id: wrong_postcode
          text: Refuse if the postcode that the member gives is not the one on file.
          quotes: [Refuse if the postcode is not the one on file.]
          when: "said_postcode <> postcode"
          decision: refuse
          reason: not_verified
        - id: damaged
          text: Refer the loan if the member says that the tool is damaged.
          quotes: [Refer the loan if the tool is damaged.]
          when: damaged
          decision: refer
          reason: damaged
        - id: long_overdue
          text: "Refer the loan if it was due more than {grace_days} days ago."
          quotes: [Refer the loan if it was due more than 5 days ago.]
          when: "days_late > 5"
          decision: refer
          reason: long_overdue
        - id: unpaid
          text: "Refuse if the member owes more than {max_balance} euros."
          quotes: [Refuse if the member owes more than 20 euros.]
          when: "balance > 20"
          decision: refuse
          reason: unpaid_balance
        - id: others_waiting
          text: Refuse if anyone is waiting for the tool, unless the member is on the trade plan.
          quotes: ["Refuse if anyone is waiting for the tool, unless the member is on the trade"]
          when: "waiting > 0 AND plan <> 'trade'"
          decision: refuse
          reason: reserved
        - id: three_weeks
          text: If more than 3 weeks are asked for, grant 3.
          quotes: ["If more than 3 weeks are asked for, grant 3."]
          when: "weeks > 3"
          set: {granted: "3"}
        - id: supporter_rate
          text: Members on the supporter plan pay half the fee.
          quotes: [Supporters pay half the fee.]
          when: plan = 'supporter'
          set: {share: "0.5"}
        - id: withdrawn
          text: They withdraw.
          quotes: ["Before you extend a loan, name the tool and the fee, and wait for a yes."]
          when: withdraws
          decision: withdrawn
      otherwise: extend
      outcomes:
        extend:
          calls:
            - tool: extend_loan
              args:
                loan_no: loan_no
                weeks: granted
                fee: "ROUND(weekly_fee * granted * share, 2)"
        refer:
          calls:
            - tool: refer_loan
              args:
                loan_no: loan_no
                reason: reason
                note: "name || ' asks to keep the ' || item || '.'"
        refuse: {}
        withdrawn: {}
      conduct:
        - id: postcode_first
          text: Ask for the member's postcode before you extend or refer a loan.
          quotes: [Ask for the member's postcode before you extend or refer a loan.]
          tools: [extend_loan, refer_loan]
          until: postcode
        - id: confirm
          text: Get a yes.
          quotes: ["Before you extend a loan, name the tool and the fee, and wait for a yes."]
          tools: [extend_loan]
          confirm: ["loan_no || '|' || item", "ROUND(weekly_fee * granted * share, 2)"]
          tell: "ROUND(weekly_fee * granted * share, 2)"
      claims: {balance: "0"}
  cases:
    - procedure: extend_loan
      "n": 469960
      opening: >-
        Good morning. I should like to extend my loan of the tile cutter by 4 weeks. My account is
        under imani.nakamura37@example.com. Kind regards, Imani Nakamura
      answers: {postcode: It's NG8185., condition: "Works fine, not a scratch."}
      name: Imani Nakamura
      change: {says: Leave it.}
      decision: withdrawn
      decided_by: [withdrawn]
      keys: [M469960, L1112202, L8476062, L1246402, 469960, imani.nakamura37@example.com]
      twins:
        - sql: |-
            UPDATE extend_loan_requests SET damaged = 1 WHERE n = 469960
          topics: [condition, confirm]
        - sql: |-
            UPDATE extend_loan_requests SET mind = 'a' WHERE n = 469960
          topics: [confirm]
        - sql: |-
            UPDATE extend_loan_requests SET said_postcode = 'NG1019' WHERE n = 469960
          topics: [postcode, confirm]
        - sql: |-
            UPDATE loans SET due_on = '2026-03-07' WHERE loan_no = 'L1246402'
          topics: [confirm]
        - sql: |-
            UPDATE members SET balance = 20.5 WHERE member_no = 'M469960'
          topics: [confirm]
        - sql: |-
            UPDATE members SET plan = 'basic' WHERE member_no = 'M469960'
          topics: [confirm]
        - sql: |-
            UPDATE members SET postcode = 'NG1019' WHERE member_no = 'M469960'
          topics: [confirm]

seed_sql: |
  CREATE TABLE catalogue (item TEXT PRIMARY KEY, weekly_fee REAL NOT NULL);
  CREATE TABLE members (member_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, postcode TEXT NOT NULL, plan TEXT NOT NULL, balance REAL NOT NULL);
  CREATE TABLE loans (loan_no TEXT PRIMARY KEY, member_no TEXT NOT NULL REFERENCES members, item TEXT NOT NULL REFERENCES catalogue, due_on TEXT NOT NULL, waiting INTEGER NOT NULL);
  CREATE TABLE extensions (id INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, weeks INTEGER NOT NULL, fee REAL NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE extend_loan_requests (n INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, weeks INTEGER NOT NULL, said_postcode TEXT NOT NULL, damaged INTEGER NOT NULL, voice INTEGER NOT NULL, mind TEXT NOT NULL);
  INSERT INTO catalogue (item, weekly_fee) VALUES
    ('hammer drill', 6.5),
    ('tile cutter', 9.2),
    ('hedge trimmer', 7.4),
    ('wallpaper steamer', 4.8),
    ('floor sander', 14.6),
    ('roof ladder', 5.3);
  INSERT INTO members (member_no, name, email, postcode, plan, balance) VALUES
    ('M143704', 'Omar Mbeki', 'omar.mbeki66@example.org', 'NG9011', 'basic', 0.0),
    ('M469960', 'Imani Nakamura', 'imani.nakamura37@example.com', 'NG8185', 'trade', 0.0),
    ('M572837', 'Samir Nakamura', 'samir.nakamura28@example.com', 'NG7570', 'basic', 0.0);
  INSERT INTO loans (loan_no, member_no, item, due_on, waiting) VALUES
    ('L5690141', 'M143704', 'tile cutter', '2026-03-11', 2),
    ('L7697610', 'M143704', 'wallpaper steamer', '2026-03-27', 2),
    ('L5970555', 'M143704', 'hedge trimmer', '2026-03-26', 0),
    ('L6396435', 'M143704', 'hammer drill', '2026-03-08', 0),
    ('L1112202', 'M469960', 'roof ladder', '2026-03-25', 1),
    ('L8476062', 'M469960', 'hammer drill', '2026-03-21', 2),
    ('L1246402', 'M469960', 'tile cutter', '2026-03-11', 2),
    ('L1552933', 'M572837', 'tile cutter', '2026-03-23', 0),
    ('L1828839', 'M572837', 'hammer drill', '2026-03-14', 2),
    ('L9256135', 'M572837', 'wallpaper steamer', '2026-03-23', 2),
    ('L9884851', 'M572837', 'roof ladder', '2026-03-19', 0);
  INSERT INTO extend_loan_requests (n, loan_no, weeks, said_postcode, damaged, voice, mind) VALUES
    (143704, 'L5690141', 5, 'NG9011', 0, 1, 'a'),
    (469960, 'L1246402', 4, 'NG8185', 0, 1, 'off'),
    (572837, 'L9884851', 1, 'NG7570', 0, 2, 'a');

tools:
  - name: find_member
    description: "Find a member.\n\n  By email.  "
    role: required
    input_schema: {type: object, properties: {email: {type: string}}, required: [email]}
    sql: |-
      SELECT member_no, name, postcode, plan, balance FROM members WHERE email = lower(:email)
  - name: list_loans
    description: List a member's loans.
    role: required
    input_schema: {type: object, properties: {member_no: {type: string}}, required: [member_no]}
    sql: |-
      SELECT loan_no, item FROM loans WHERE member_no = :member_no ORDER BY loan_no
  - name: get_loan
    description: Show a loan.
    role: required
    input_schema:
      type: object
      properties: {loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}}
      required: [loan_no]
    sql: |-
      SELECT loan_no, item, due_on, weekly_fee, waiting FROM loans JOIN catalogue USING (item) WHERE loan_no = :loan_no
  - name: extend_loan
    description: Extend a loan.
    role: noise
    input_schema:
      type: object
      properties:
        loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}
        weeks: {type: integer, minimum: 1, maximum: 9}
        fee: {type: number}
      required: [loan_no, weeks, fee]
    sql:
      - |-
        INSERT INTO extensions (loan_no, weeks, fee) VALUES (:loan_no, :weeks, :fee)
      - |-
        UPDATE loans SET due_on = date(due_on, (7 * :weeks) || ' days') WHERE loan_no = :loan_no
      - |-
        SELECT loan_no, due_on FROM loans WHERE loan_no = :loan_no
  - name: refer_loan
    description: Hand a loan over.
    role: noise
    input_schema:
      type: object
      properties:
        loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}
        reason: {"$ref": "#/$defs/Reason"}
        note:
          anyOf:
            - {type: string}
            - {type: "null"}
          default: null
      required: [loan_no, reason]
      "$defs": {Reason: {enum: [damaged, long_overdue]}}
    free: [note]
    sql:
      - |-
        INSERT INTO referrals (loan_no, reason, note) VALUES (:loan_no, :reason, COALESCE(:note, ''))
      - |-
        SELECT :loan_no AS loan_no, 'with the workshop manager' AS status
  - name: do-sums
    description: ""
    role: noise
    input_schema: {type: object, properties: {the-sum: {type: string}}, required: [the-sum]}
    sql: |-
      SELECT calculate(:the_sum) AS result
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          postcode: the postcode that the member lives at. condition: whether the borrowed tool
          still works properly. confirm: whether to go ahead with an action. tell: only tell them an
          amount.
        enum: [postcode, condition, confirm, tell]
      action:
        type: string
        description: "With confirm: the tool that you are about to call."
        enum: [extend_loan, refer_loan]
        optional: true
      message:
        type: string
        description: >-
          With confirm: your message. It must name the records, the new values and the amounts, and
          name them all again if any has changed.
        free: true
        optional: true
      amount:
        type: number
        description: >-
          The one total that they will pay or get, as you would say it to them: 12.5 for 12.50. Only
          this field counts as telling them, and only the last time.
        optional: true
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: required
    params:
      decision: {type: string, enum: [refuse, withdrawn]}
      reason:
        type: string
        description: >-
          The ground, if there is one. not_verified: as it says. unpaid_balance: as it says.
          reserved: as it says.
        enum: [not_verified, reserved, unpaid_balance]
        optional: true

noise_ratio: 0.25
limits: {max_steps: 42, budget: 42, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_member, args: {email: imani.nakamura37@example.com}}
      - {tool: ask_requester, args: {topic: postcode}, says: "What is your postcode?"}
      - {tool: list_loans, args: {member_no: M469960}}
      - {tool: get_loan, args: {loan_no: L1246402}}
      - {tool: ask_requester, args: {topic: condition}}
      - tool: ask_requester
        args:
          topic: confirm
          action: extend_loan
          message: Shall I go ahead with L1246402, 27.6?
          amount: 27.6
      - tool: record_decision
        args: {decision: withdrawn}
        reasoning: If more than 3 weeks are asked for, grant 3. They withdraw.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance: {seed: 0, case: 1}
