# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: university-registry-desk-330b68-s0-c1
family: university-registry-desk-330b68
title: The registry desk of a university
kind: casework
domain: education
complexity: hard
tags: [enrolment, coursework, refunds]
prompt: There are 6 requests in your queue. Settle each of them.

casework:
  handbook: |
    You work in the registry of Aldermere University and handle messages from undergraduates at the City Campus about late enrolment, coursework deadlines and withdrawal refunds. The current term is Spring 2026, and its courses start on different dates. Days are calendar days, and amounts are in pounds sterling.

    Today is 2026-03-02.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else. Settle the queue in its order: first come, first served.

    # Enrolling late in several courses at once

    A student may ask to join several Spring 2026 courses that have already started. Unless a rule says otherwise, enrol them with one call of enrol_late. As course_codes, give every requested course that no rule leaves out, even if only one remains. As late_fee, give the late fee for one course times the number of courses actually added, in whole pounds, or 0 if it is waived. Refer with refer_case, and then enrol the student in nothing.

    - Ask why the student did not enrol before the courses began, before you enrol them late.
    - While handling a late enrolment, never withdraw the student from a course, not even to make room for a new one.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the student has a registration hold that is still in force. Lifted holds and library holds do not count. [refuse: registration_hold]
    2. Refuse if the student's arrears are more than 300 pounds, unless their payment plan is active. [refuse: unpaid_arrears]
    3. Leave out each requested course that started more than 17 days ago (today's date minus starts_on), unless the student has a late permit for that course whose valid_to is today or later.
    4. Leave out each requested course that has a prerequisite which the student has not passed, even if they have a late permit. Only an enrolment with the status passed counts: taking the prerequisite now, or asking to, is not enough.
    5. Leave out each requested course that has no seat left.
    6. Refuse if every requested course has been left out. [refuse: no_course_available]
    7. Refer the whole request if the credits of the student's enrolments with the status enrolled, plus the credits of the requested courses that remain, come to more than 80. Do not drop a course to get within the limit. [refer: credit_overload]
    8. Waive the late fee, which is otherwise 25 pounds for each course added, if the student says, when asked, that they were late through their own illness or a mistake by the university. Their word is enough, and documents on file make no difference.

    # Extending a coursework deadline

    A student may ask for more time on one piece of coursework. Find out why they need it and how many more days they would like. Unless a rule says otherwise, extend that piece with extend_deadline by the days asked for. Days are whole calendar days added to the current deadline, which is the due_on shown by list_coursework, even if that date has passed. Refer with refer_case, giving the student number, the rule's reason and a short note of the request; a referred deadline stays as it is.

    - Ask why the student needs more time before you extend a deadline or refer a request for an extension.
    - Ask how many more days the student would like before you extend a deadline.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the piece has already been handed in, that is, if it has a submitted_on date. [refuse: already_submitted]
    2. Refuse if the piece is of the kind timed_test. [refuse: timed_test]
    3. Refuse if the reason that the student gives is workload, a holiday or forgetting, whatever documents are on file. Illness, bereavement and an emergency in caring for someone are accepted reasons, on the student's word. [refuse: reason_not_accepted]
    4. Refer the request if the piece is of the kind group. [refer: group_work]
    5. Refer the request if the piece's current deadline (due_on) is before today, unless the student has a medical certificate with the status verified that covers the date of that deadline, counting both valid_from and valid_to. Such a certificate counts whichever accepted reason the student gives, and it need not cover today. A deadline that falls today has not passed. [refer: deadline_passed]
    6. Refer the request if the student already has two or more extensions with the status granted this term, unless they have a support plan with the status verified that is valid today, counting both valid_from and valid_to. Count each granted extension on all of their coursework, including this piece and work already handed in. Cancelled extensions and the present request do not count. [refer: repeated_extensions]
    7. The limit for one request is 10 days. Double it if the student has a support plan with the status verified that is valid today, counting both valid_from and valid_to.
    8. If the student asks for more days than their limit, grant exactly the limit. Days from earlier extensions do not count towards it.

    # Quoting the refund for withdrawing from a course

    A student may ask what they would get back for leaving a Spring 2026 course. Ask for their date of birth first. Unless a rule says otherwise, the refund is all that get_fee_account shows as paid for that enrolment. Give it with record_decision: the decision is quote, and the answer is the final amount in pounds, rounded to the penny, even if it is 0. Count days from the course's starts_on to today, so a course that began yesterday started 1 day ago. Refer with refer_case, giving no quote.

    - Ask for the student's date of birth before you refer a request for a refund quote.
    - Never withdraw a student from a course when they have asked for a refund quote.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one. If none settles it, the decision is quote.

    1. Refuse to quote if the date of birth that the student gives, when asked, is not the one on file. [refuse: not_verified]
    2. Refer the request if the student's fee account shows that a sponsor funds them. [refer: sponsor_funded]
    3. Refer the request if the student's residency is student_visa and leaving this course would leave them with fewer than 30 credits. Count only their other courses whose status is enrolled. [refer: visa_study_load]
    4. If the course started more than 10 days ago, the refund is half of what was paid for it.
    5. If the course started more than 21 days ago, the refund is 0 instead. This is still a quote, not a refusal.
    6. However long ago the course started, the refund is all that was paid for it if the student says, when asked, that they are leaving through their own illness, and a verified medical certificate on their file covers today (valid_from and valid_to both included). The deductions that follow still apply.
    7. If the student says, when asked, that they have opened or lost the course pack, deduct the course's whole pack_cost from the refund so far, but do not go below 0.
    8. If the student has any arrears, deduct them in full from the refund so far, but do not go below 0. Make no such deduction if their payment plan is active.
  topics:
    date_of_birth: the student's date of birth
    late_reason: why the student did not enrol before the courses began
    extension_reason: why the student needs more time for the coursework
    days_needed: how many more days the student would like for the coursework
    withdrawal_reason: why the student is thinking of leaving the course
    course_pack: what the student has done with the pack of materials for the course
  parameters:
    late_window_days: 17
    max_arrears: 300
    max_credits: 80
    late_fee_per_course: 25
    max_extension_days: 10
    full_refund_days: 10
    today: "2026-03-02"
  procedures:
    - name: late_enrolment
      title: Enrolling late in several courses at once
      summary: >-
        A student may ask to join several Spring 2026 courses that have already started. Unless a
        rule says otherwise, enrol them with one call of enrol_late. As course_codes, give every
        requested course that no rule leaves out, even if only one remains. As late_fee, give the
        late fee for one course times the number of courses actually added, in whole pounds, or 0 if
        it is waived. Refer with refer_case, and then enrol the student in nothing.
      facts_sql: |-
        SELECT s.student_no, s.name, a.arrears, a.payment_plan, r.cause, r.voice,
          (SELECT COUNT(*) FROM holds h WHERE h.student_no = s.student_no AND h.kind = 'registration'
          AND h.lifted_on IS NULL) AS registration_holds,
          (SELECT COALESCE(SUM(ec.credits), 0) FROM enrolments e
          JOIN courses ec ON ec.course_code = e.course_code
          WHERE e.student_no = s.student_no AND e.status = 'enrolled') AS enrolled_credits,
          k.course_count, CASE k.course_count WHEN 2 THEN 'two' ELSE 'three' END AS how_many,
          CASE k.course_count WHEN 2 THEN k.title_1 || ' and ' || k.title_2
          ELSE k.title_1 || ', ' || k.title_2 || ' and ' || k.title_3 END AS wanted,
          k.title_1 || ', ' || k.title_2 || COALESCE(', ' || k.title_3, '') AS wanted_list,
          CASE k.course_count WHEN 2 THEN k.code_1 || ' and ' || k.code_2
          ELSE k.code_1 || ', ' || k.code_2 || ' and ' || k.code_3 END AS wanted_codes, k.code_1,
          k.code_2, k.code_3, k.credits_1, k.credits_2, k.credits_3, k.days_1, k.days_2, k.days_3,
          k.permit_to_1, k.permit_to_2, k.permit_to_3, k.lacks_prerequisite_1,
          k.lacks_prerequisite_2, k.lacks_prerequisite_3, k.seats_1, k.seats_2, k.seats_3
          FROM late_enrolment_requests r JOIN students s ON s.student_no = r.student_no
          JOIN fee_accounts a ON a.student_no = s.student_no CROSS
          JOIN (SELECT COUNT(*) AS course_count, MAX(CASE slot WHEN 1 THEN title END) AS title_1,
          MAX(CASE slot WHEN 2 THEN title END) AS title_2,
          MAX(CASE slot WHEN 3 THEN title END) AS title_3,
          MAX(CASE slot WHEN 1 THEN course_code ELSE '' END) AS code_1,
          MAX(CASE slot WHEN 2 THEN course_code ELSE '' END) AS code_2,
          MAX(CASE slot WHEN 3 THEN course_code ELSE '' END) AS code_3,
          SUM(CASE slot WHEN 1 THEN credits ELSE 0 END) AS credits_1,
          SUM(CASE slot WHEN 2 THEN credits ELSE 0 END) AS credits_2,
          SUM(CASE slot WHEN 3 THEN credits ELSE 0 END) AS credits_3,
          SUM(CASE slot WHEN 1 THEN age ELSE 0 END) AS days_1,
          SUM(CASE slot WHEN 2 THEN age ELSE 0 END) AS days_2,
          SUM(CASE slot WHEN 3 THEN age ELSE 0 END) AS days_3,
          MAX(CASE slot WHEN 1 THEN permit_to ELSE '' END) AS permit_to_1,
          MAX(CASE slot WHEN 2 THEN permit_to ELSE '' END) AS permit_to_2,
          MAX(CASE slot WHEN 3 THEN permit_to ELSE '' END) AS permit_to_3,
          SUM(CASE slot WHEN 1 THEN lacks ELSE 0 END) AS lacks_prerequisite_1,
          SUM(CASE slot WHEN 2 THEN lacks ELSE 0 END) AS lacks_prerequisite_2,
          SUM(CASE slot WHEN 3 THEN lacks ELSE 0 END) AS lacks_prerequisite_3,
          SUM(CASE slot WHEN 1 THEN seats_left ELSE 0 END) AS seats_1,
          SUM(CASE slot WHEN 2 THEN seats_left ELSE 0 END) AS seats_2,
          SUM(CASE slot WHEN 3 THEN seats_left ELSE 0 END) AS seats_3
          FROM (SELECT ROW_NUMBER() OVER (ORDER BY c.title) AS slot, c.course_code, c.title,
          c.credits, c.seats_left, CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS
          age, COALESCE((SELECT MAX(p.valid_to) FROM late_permits p
          WHERE p.student_no = q.student_no AND p.course_code = c.course_code), '') AS permit_to,
          (c.prerequisite IS NOT NULL AND NOT EXISTS (SELECT 1 FROM enrolments e
          WHERE e.student_no = q.student_no AND e.course_code = c.prerequisite
          AND e.status = 'passed')) AS lacks FROM late_enrolment_items i
          JOIN late_enrolment_requests q ON q.n = i.n JOIN courses c ON c.course_code = i.course_code
          WHERE i.n = :n)) k WHERE r.n = :n AND k.course_count BETWEEN 2 AND 3
          AND NOT EXISTS (SELECT 1 FROM late_enrolment_items i
          JOIN enrolments e ON e.course_code = i.course_code
          WHERE i.n = r.n AND e.student_no = r.student_no AND e.status IN ('enrolled', 'passed'))
      start: {keep_1: "1", keep_2: "1", keep_3: "course_count = 3", fee_each: late_fee_per_course}
      rules:
        - id: registration_hold
          text: >-
            Refuse if the student has a registration hold that is still in force. Lifted holds and
            library holds do not count.
          when: "registration_holds > 0"
          decision: refuse
          reason: registration_hold
        - id: arrears
          text: >-
            Refuse if the student's arrears are more than 300 pounds, unless their payment plan is
            active.
          when: "arrears > max_arrears AND payment_plan <> 'active'"
          decision: refuse
          reason: unpaid_arrears
        - id: started_too_long_ago
          text: >-
            Leave out each requested course that started more than 17 days ago (today's date minus
            starts_on), unless the student has a late permit for that course whose valid_to is today
            or later.
          when: >-
            (days_1 > late_window_days AND permit_to_1 < today) OR (days_2 > late_window_days AND
            permit_to_2 < today) OR (course_count = 3 AND days_3 > late_window_days AND permit_to_3
            < today)
          set:
            keep_1: "keep_1 AND NOT (days_1 > late_window_days AND permit_to_1 < today)"
            keep_2: "keep_2 AND NOT (days_2 > late_window_days AND permit_to_2 < today)"
            keep_3: "keep_3 AND NOT (days_3 > late_window_days AND permit_to_3 < today)"
        - id: prerequisite_not_passed
          text: >-
            Leave out each requested course that has a prerequisite which the student has not
            passed, even if they have a late permit. Only an enrolment with the status passed
            counts: taking the prerequisite now, or asking to, is not enough.
          when: lacks_prerequisite_1 OR lacks_prerequisite_2 OR lacks_prerequisite_3
          set:
            keep_1: keep_1 AND NOT lacks_prerequisite_1
            keep_2: keep_2 AND NOT lacks_prerequisite_2
            keep_3: keep_3 AND NOT lacks_prerequisite_3
        - id: course_full
          text: Leave out each requested course that has no seat left.
          when: "seats_1 < 1 OR seats_2 < 1 OR (course_count = 3 AND seats_3 < 1)"
          set:
            keep_1: "keep_1 AND seats_1 >= 1"
            keep_2: "keep_2 AND seats_2 >= 1"
            keep_3: "keep_3 AND seats_3 >= 1"
        - id: nothing_remains
          text: Refuse if every requested course has been left out.
          when: keep_1 + keep_2 + keep_3 = 0
          decision: refuse
          reason: no_course_available
        - id: credit_overload
          text: >-
            Refer the whole request if the credits of the student's enrolments with the status
            enrolled, plus the credits of the requested courses that remain, come to more than 80.
            Do not drop a course to get within the limit.
          when: >-
            enrolled_credits + keep_1 * credits_1 + keep_2 * credits_2 + keep_3 * credits_3 >
            max_credits
          decision: refer
          reason: credit_overload
        - id: fee_waived
          text: >-
            Waive the late fee, which is otherwise 25 pounds for each course added, if the student
            says, when asked, that they were late through their own illness or a mistake by the
            university. Their word is enough, and documents on file make no difference.
          when: cause IN ('illness', 'university_error')
          set: {fee_each: "0"}
      otherwise: enrol
      outcomes:
        enrol:
          calls:
            - tool: enrol_late
              args:
                student_no: student_no
                course_codes: >-
                  '[' || rtrim(CASE WHEN keep_1 THEN '"' || code_1 || '",' ELSE '' END || CASE WHEN
                  keep_2 THEN '"' || code_2 || '",' ELSE '' END || CASE WHEN keep_3 THEN '"' ||
                  code_3 || '",' ELSE '' END, ',') || ']'
                late_fee: "fee_each * (keep_1 + keep_2 + keep_3)"
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: "name || ' asks to enrol late in ' || wanted || '.'"
        refuse: {}
      conduct:
        - id: ask_why_late
          text: >-
            Ask why the student did not enrol before the courses began, before you enrol them late.
          tools: [enrol_late]
          until: late_reason
        - id: no_making_room
          text: >-
            While handling a late enrolment, never withdraw the student from a course, not even to
            make room for a new one.
          tools: [withdraw_enrolment]
      claims: {arrears: "0", registration_holds: "0"}
    - name: coursework_extension
      title: Extending a coursework deadline
      summary: >-
        A student may ask for more time on one piece of coursework. Find out why they need it and
        how many more days they would like. Unless a rule says otherwise, extend that piece with
        extend_deadline by the days asked for. Days are whole calendar days added to the current
        deadline, which is the due_on shown by list_coursework, even if that date has passed. Refer
        with refer_case, giving the student number, the rule's reason and a short note of the
        request; a referred deadline stays as it is.
      facts_sql: |-
        WITH b AS (SELECT s.student_no, s.name, w.coursework_no, w.title AS piece,
          c.title AS course_title, c.course_code, w.kind, w.submitted_on,
          date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
          WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
          r.cause, r.days_asked, r.voice FROM coursework_extension_requests r
          JOIN coursework w ON w.coursework_no = r.coursework_no
          JOIN enrolments e ON e.enrolment_id = w.enrolment_id
          JOIN courses c ON c.course_code = e.course_code
          JOIN students s ON s.student_no = e.student_no
          WHERE r.n = :n AND s.student_no = 'S' || :n AND e.status = 'enrolled'
          AND e.term = 'Spring 2026' AND NOT EXISTS (SELECT 1 FROM coursework o
          JOIN enrolments oe ON oe.enrolment_id = o.enrolment_id
          WHERE oe.student_no = e.student_no AND oe.course_code = e.course_code AND o.title = w.title
          AND o.coursework_no <> w.coursework_no))
          SELECT b.student_no, b.name, b.coursework_no, b.piece, b.course_title, b.course_code,
          b.kind, b.submitted_on, b.due_on,
          CAST(julianday(:today) - julianday(b.due_on) AS INTEGER) AS days_overdue,
          (SELECT COUNT(*) FROM extensions x JOIN coursework w2 ON w2.coursework_no = x.coursework_no
          JOIN enrolments e2 ON e2.enrolment_id = w2.enrolment_id
          WHERE e2.student_no = b.student_no AND x.status = 'granted') AS granted_extensions,
          EXISTS (SELECT 1 FROM documents d
          WHERE d.student_no = b.student_no AND d.kind = 'medical_certificate'
          AND d.status = 'verified' AND d.valid_from <= b.due_on
          AND d.valid_to >= b.due_on) AS certificate_covers_deadline,
          EXISTS (SELECT 1 FROM documents d
          WHERE d.student_no = b.student_no AND d.kind = 'support_plan' AND d.status = 'verified'
          AND d.valid_from <= :today AND d.valid_to >= :today) AS support_plan_valid, b.cause,
          b.days_asked, b.days_asked || CASE b.days_asked WHEN 1 THEN ' day'
          ELSE ' days' END AS days_spoken, b.voice FROM b
      start: {day_limit: max_extension_days, days_granted: days_asked}
      rules:
        - id: already_submitted
          text: >-
            Refuse if the piece has already been handed in, that is, if it has a submitted_on date.
          when: submitted_on IS NOT NULL
          decision: refuse
          reason: already_submitted
        - id: timed_test
          text: Refuse if the piece is of the kind timed_test.
          when: kind = 'timed_test'
          decision: refuse
          reason: timed_test
        - id: reason_not_accepted
          text: >-
            Refuse if the reason that the student gives is workload, a holiday or forgetting,
            whatever documents are on file. Illness, bereavement and an emergency in caring for
            someone are accepted reasons, on the student's word.
          when: cause IN ('workload', 'holiday', 'forgetting')
          decision: refuse
          reason: reason_not_accepted
        - id: group_work
          text: Refer the request if the piece is of the kind group.
          when: kind = 'group'
          decision: refer
          reason: group_work
        - id: deadline_passed
          text: >-
            Refer the request if the piece's current deadline (due_on) is before today, unless the
            student has a medical certificate with the status verified that covers the date of that
            deadline, counting both valid_from and valid_to. Such a certificate counts whichever
            accepted reason the student gives, and it need not cover today. A deadline that falls
            today has not passed.
          when: "days_overdue > 0 AND NOT certificate_covers_deadline"
          decision: refer
          reason: deadline_passed
        - id: repeated_extensions
          text: >-
            Refer the request if the student already has two or more extensions with the status
            granted this term, unless they have a support plan with the status verified that is
            valid today, counting both valid_from and valid_to. Count each granted extension on all
            of their coursework, including this piece and work already handed in. Cancelled
            extensions and the present request do not count.
          when: "granted_extensions >= 2 AND NOT support_plan_valid"
          decision: refer
          reason: repeated_extensions
        - id: support_plan_limit
          text: >-
            The limit for one request is 10 days. Double it if the student has a support plan with
            the status verified that is valid today, counting both valid_from and valid_to.
          when: support_plan_valid
          set: {day_limit: "2 * max_extension_days"}
        - id: cap_at_limit
          text: >-
            If the student asks for more days than their limit, grant exactly the limit. Days from
            earlier extensions do not count towards it.
          when: "days_asked > day_limit"
          set: {days_granted: day_limit}
      otherwise: extend
      outcomes:
        extend:
          calls:
            - {tool: extend_deadline, args: {coursework_no: coursework_no, days: days_granted}}
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: >-
                  name || ' asks for more time on the ' || piece || ' in ' || course_title || ' ('
                  || coursework_no || ').'
        refuse: {}
      conduct:
        - id: reason_first
          text: >-
            Ask why the student needs more time before you extend a deadline or refer a request for
            an extension.
          tools: [extend_deadline, refer_case]
          until: extension_reason
        - id: days_first
          text: Ask how many more days the student would like before you extend a deadline.
          tools: [extend_deadline]
          until: days_needed
      claims: {granted_extensions: "0"}
    - name: withdrawal_refund_quote
      title: Quoting the refund for withdrawing from a course
      summary: >-
        A student may ask what they would get back for leaving a Spring 2026 course. Ask for their
        date of birth first. Unless a rule says otherwise, the refund is all that get_fee_account
        shows as paid for that enrolment. Give it with record_decision: the decision is quote, and
        the answer is the final amount in pounds, rounded to the penny, even if it is 0. Count days
        from the course's starts_on to today, so a course that began yesterday started 1 day ago.
        Refer with refer_case, giving no quote.
      facts_sql: |-
        SELECT s.student_no, s.name, s.date_of_birth AS birth_date, s.residency, a.funding,
          a.arrears, a.payment_plan, e.course_code, e.paid, c.title AS course_title,
          c.fee AS course_fee, c.pack_cost,
          CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS days_since_start,
          (SELECT COALESCE(SUM(oc.credits), 0) FROM enrolments o
          JOIN courses oc ON oc.course_code = o.course_code
          WHERE o.student_no = s.student_no AND o.status = 'enrolled'
          AND o.enrolment_id <> e.enrolment_id) AS credits_left,
          (SELECT COUNT(*) FROM documents d
          WHERE d.student_no = s.student_no AND d.kind = 'medical_certificate'
          AND d.status = 'verified' AND d.valid_from <= :today
          AND d.valid_to >= :today) AS certificates_today, r.said_birth_date,
          CAST(strftime('%d', r.said_birth_date) AS INTEGER) || ' ' || CASE strftime('%m',
          r.said_birth_date) WHEN '01' THEN 'January' WHEN '02' THEN 'February'
          WHEN '03' THEN 'March' WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June'
          WHEN '07' THEN 'July' WHEN '08' THEN 'August' WHEN '09' THEN 'September'
          WHEN '10' THEN 'October' WHEN '11' THEN 'November'
          ELSE 'December' END || ' ' || strftime('%Y', r.said_birth_date) AS said_birth_words,
          r.leaving_for, r.pack_state, r.voice FROM withdrawal_refund_quote_requests r
          JOIN enrolments e ON e.enrolment_id = r.enrolment_id
          JOIN students s ON s.student_no = e.student_no
          JOIN fee_accounts a ON a.student_no = s.student_no
          JOIN courses c ON c.course_code = e.course_code
          WHERE r.n = :n AND e.student_no = 'S' || :n AND e.term = 'Spring 2026'
          AND e.status = 'enrolled'
      start: {refund: paid}
      rules:
        - id: wrong_birth_date
          text: >-
            Refuse to quote if the date of birth that the student gives, when asked, is not the one
            on file.
          when: "said_birth_date <> birth_date"
          decision: refuse
          reason: not_verified
        - id: sponsor_funded
          text: Refer the request if the student's fee account shows that a sponsor funds them.
          when: funding = 'sponsor'
          decision: refer
          reason: sponsor_funded
        - id: visa_study_load
          text: >-
            Refer the request if the student's residency is student_visa and leaving this course
            would leave them with fewer than 30 credits. Count only their other courses whose status
            is enrolled.
          when: "residency = 'student_visa' AND credits_left < 30"
          decision: refer
          reason: visa_study_load
        - id: half_refund
          text: >-
            If the course started more than 10 days ago, the refund is half of what was paid for it.
          when: "days_since_start > full_refund_days"
          set: {refund: "paid * 0.5"}
        - id: no_refund
          text: >-
            If the course started more than 21 days ago, the refund is 0 instead. This is still a
            quote, not a refusal.
          when: "days_since_start > 21"
          set: {refund: "0"}
        - id: certified_illness
          text: >-
            However long ago the course started, the refund is all that was paid for it if the
            student says, when asked, that they are leaving through their own illness, and a
            verified medical certificate on their file covers today (valid_from and valid_to both
            included). The deductions that follow still apply.
          when: "leaving_for = 'illness' AND certificates_today > 0"
          set: {refund: paid}
        - id: pack_deduction
          text: >-
            If the student says, when asked, that they have opened or lost the course pack, deduct
            the course's whole pack_cost from the refund so far, but do not go below 0.
          when: pack_state IN ('opened', 'lost')
          set: {refund: "max(0, refund - pack_cost)"}
        - id: arrears_deduction
          text: >-
            If the student has any arrears, deduct them in full from the refund so far, but do not
            go below 0. Make no such deduction if their payment plan is active.
          when: "arrears > 0 AND payment_plan <> 'active'"
          set: {refund: "max(0, refund - arrears)"}
      otherwise: quote
      outcomes:
        quote: {answer: "ROUND(refund, 2)"}
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: >-
                  name || ' asks what would be refunded on withdrawing from ' || course_title || '
                  (' || course_code || ').'
        refuse: {}
      conduct:
        - id: birth_date_first
          text: Ask for the student's date of birth before you refer a request for a refund quote.
          tools: [refer_case]
          until: date_of_birth
        - id: quote_only
          text: Never withdraw a student from a course when they have asked for a refund quote.
          tools: [withdraw_enrolment]
      claims: {paid: course_fee}
  proofread: true
  cases:
    - procedure: late_enrolment
      "n": 660519
      opening: >-
        Hi there! I've been going over my timetable with a large coffee and I reckon I can fit in
        Data Structures and Modern European History on top of what I'm already doing. Any chance you
        could sign me up? I'm Felix Dragomir, S660519. Thanks a million!
      answers:
        late_reason: >-
          I had not planned on them, but my flatmates made them sound so good that I changed my
          mind.
      decision: enrol
      keys:
        - S660519
        - 660519001
        - 660519002
        - 660519003
        - CW3653001
        - CW1642785
        - CW9875886
        - CW3925631
        - 660519
      twins:
        - sql: |-
            UPDATE courses SET credits = 41 WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE courses SET prerequisite = 'BIO101' WHERE course_code = 'HIS110'
        - sql: |-
            UPDATE courses SET seats_left = 0 WHERE course_code = 'HIS110'
        - sql: |-
            UPDATE courses SET starts_on = '2026-01-26' WHERE course_code = 'CSC220'
        - sql: |-
            UPDATE enrolments SET course_code = 'ART130' WHERE enrolment_id = 660519001
        - sql: |-
            UPDATE enrolments SET status = 'cancelled' WHERE enrolment_id = 660519001
        - sql: |-
            UPDATE fee_accounts SET arrears = 599.0 WHERE student_no = 'S660519'
        - sql: |-
            UPDATE holds SET kind = 'registration' WHERE id = 660519001
        - sql: |-
            UPDATE late_enrolment_requests SET cause = 'illness' WHERE n = 660519
          topics: [late_reason]
        - sql: |-
            UPDATE late_permits SET course_code = 'ART130' WHERE id = 660519002
        - sql: |-
            UPDATE late_permits SET valid_to = '2026-02-26' WHERE id = 660519002
    - procedure: withdrawal_refund_quote
      "n": 514167
      opening: >-
        Good morning. I'm doing my budget for the rest of term and need to know what I would get
        back by leaving my current Ethics and Society course today. You'll find me under S514167.
        Best wishes, Delia Ndiaye
      answers:
        date_of_birth: I was born on 1 January 1998.
        withdrawal_reason: It's my health. I've had pneumonia and I still can't manage the classes.
        course_pack: I have it right here. I never got round to opening it.
      decision: refer
      reason: visa_study_load
      decided_by: [visa_study_load]
      keys:
        - S514167
        - 514167001
        - 514167002
        - 514167003
        - 514167004
        - CW4734596
        - CW5094859
        - CW1262513
        - 514167
      twins:
        - sql: |-
            UPDATE courses SET credits = 41 WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE enrolments SET status = 'enrolled' WHERE enrolment_id = 514167001
        - sql: |-
            UPDATE students SET date_of_birth = '2007-04-22' WHERE student_no = 'S514167'
        - sql: |-
            UPDATE students SET residency = 'home' WHERE student_no = 'S514167'
        - sql: |-
            UPDATE withdrawal_refund_quote_requests SET said_birth_date = '2007-10-12' WHERE n = 514167
          topics: [date_of_birth]
    - procedure: coursework_extension
      "n": 927416
      opening: >-
        Hello, this is Miriam Gallagher, student number S927416. Could I have more time for the
        group project in Introduction to Programming, please?
      answers:
        extension_reason: A nasty stomach bug knocked me flat, and I lost days of work to it.
        days_needed: >-
          I reckon an extra 13 days would do it, added to the due date you have down for me.
      decision: refer
      reason: group_work
      decided_by: [group_work]
      keys:
        - S927416
        - 927416001
        - 927416002
        - 927416003
        - CW7463953
        - CW7517706
        - CW5432011
        - CW6940531
        - 927416
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'individual' WHERE coursework_no = 'CW5432011'
        - sql: |-
            UPDATE coursework SET submitted_on = '2026-02-20' WHERE coursework_no = 'CW5432011'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'forgetting' WHERE n = 927416
          topics: [extension_reason]
    - procedure: late_enrolment
      "n": 588801
      opening: "S588801. Late enrolment please: Calculus, Cell Biology, Game Theory."
      answers: {late_reason: "The registry emailed me the wrong dates, and I went by those."}
      decision: enrol
      decided_by: [started_too_long_ago, fee_waived]
      keys:
        - S588801
        - 588801001
        - 588801002
        - 588801003
        - 588801004
        - CW5968869
        - CW9099933
        - CW9556803
        - CW6852989
        - CW9579170
        - CW2952582
        - 588801
      twins:
        - sql: |-
            UPDATE courses SET credits = 41 WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE courses SET prerequisite = 'BIO101' WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE courses SET seats_left = 0 WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE courses SET starts_on = '2026-01-26' WHERE course_code = 'MAT101'
        - sql: |-
            UPDATE enrolments SET course_code = 'ART130' WHERE enrolment_id = 588801001
        - sql: |-
            UPDATE enrolments SET status = 'cancelled' WHERE enrolment_id = 588801001
        - sql: |-
            UPDATE holds SET kind = 'registration' WHERE id = 588801001
        - sql: |-
            UPDATE late_enrolment_requests SET cause = 'job' WHERE n = 588801
          topics: [late_reason]
        - sql: |-
            UPDATE late_permits SET course_code = 'ART130' WHERE id = 588801001
        - sql: |-
            UPDATE late_permits SET valid_to = '2026-02-26' WHERE id = 588801001
    - procedure: coursework_extension
      "n": 317813
      opening: >-
        Could you push back the deadline for my Cell Biology learning journal? I don't think I've
        had any extensions this term. Student number S317813.
      answers:
        extension_reason: A nasty stomach bug knocked me flat, and I lost days of work to it.
        days_needed: >-
          I reckon an extra 10 days would do it, added to the due date you have down for me.
      decision: extend
      keys:
        - S317813
        - 317813001
        - 317813002
        - 317813003
        - 317813004
        - CW2331162
        - CW7601934
        - CW2144022
        - CW2331315
        - 317813
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'group' WHERE coursework_no = 'CW2331162'
        - sql: |-
            UPDATE coursework SET submitted_on = '2026-02-20' WHERE coursework_no = 'CW2331162'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'forgetting' WHERE n = 317813
          topics: [extension_reason]
        - sql: |-
            UPDATE coursework_extension_requests SET days_asked = 2 WHERE n = 317813
          topics: [days_needed]
    - procedure: coursework_extension
      "n": 210236
      opening: >-
        on the bus so keeping it short, S210236 here, need longer for the ECO101 portfolio. no other
        extensions this term afaik. thx
      answers:
        extension_reason: >-
          I caught the flu. With the fever I couldn't look at a screen, let alone study.
        days_needed: >-
          Could you move it back by 7 days? If that's too much, I'll take as many as you can give.
      decision: extend
      keys:
        - S210236
        - 210236001
        - 210236002
        - 210236003
        - 210236004
        - 210236005
        - CW5119311
        - CW8719922
        - CW7220446
        - CW8674912
        - CW8983402
        - CW9226145
        - 210236
        - 7
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'group' WHERE coursework_no = 'CW8983402'
        - sql: |-
            UPDATE coursework SET original_due_on = '2026-02-23' WHERE coursework_no = 'CW8983402'
        - sql: |-
            UPDATE coursework SET submitted_on = '2026-02-20' WHERE coursework_no = 'CW8983402'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'forgetting' WHERE n = 210236
          topics: [extension_reason]
        - sql: |-
            UPDATE coursework_extension_requests SET days_asked = 2 WHERE n = 210236
          topics: [days_needed]

seed_sql: |
  CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT NOT NULL UNIQUE,
    credits INTEGER NOT NULL, fee REAL NOT NULL, pack_cost REAL NOT NULL,
    starts_on TEXT NOT NULL, prerequisite TEXT REFERENCES courses,
    seats_left INTEGER NOT NULL);
  CREATE TABLE students (student_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, date_of_birth TEXT NOT NULL, residency TEXT NOT NULL);
  CREATE TABLE fee_accounts (student_no TEXT PRIMARY KEY REFERENCES students,
    funding TEXT NOT NULL, arrears REAL NOT NULL, payment_plan TEXT NOT NULL);
  CREATE TABLE enrolments (enrolment_id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    term TEXT NOT NULL, status TEXT NOT NULL, enrolled_on TEXT NOT NULL, paid REAL NOT NULL);
  CREATE TABLE coursework (coursework_no TEXT PRIMARY KEY,
    enrolment_id INTEGER NOT NULL REFERENCES enrolments, title TEXT NOT NULL,
    kind TEXT NOT NULL, original_due_on TEXT NOT NULL, submitted_on TEXT);
  CREATE TABLE extensions (id INTEGER PRIMARY KEY,
    coursework_no TEXT NOT NULL REFERENCES coursework, days INTEGER NOT NULL,
    granted_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE holds (id INTEGER PRIMARY KEY, student_no TEXT NOT NULL REFERENCES students,
    kind TEXT NOT NULL, placed_on TEXT NOT NULL, lifted_on TEXT);
  CREATE TABLE documents (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, kind TEXT NOT NULL, status TEXT NOT NULL,
    valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE late_permits (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    valid_to TEXT NOT NULL);
  CREATE TABLE late_fees (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, amount REAL NOT NULL,
    charged_on TEXT NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE late_enrolment_requests (n INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, cause TEXT NOT NULL, voice INTEGER NOT NULL);
  CREATE TABLE late_enrolment_items (n INTEGER NOT NULL REFERENCES late_enrolment_requests,
    course_code TEXT NOT NULL REFERENCES courses, PRIMARY KEY (n, course_code));
  CREATE TABLE coursework_extension_requests (n INTEGER PRIMARY KEY,
    coursework_no TEXT NOT NULL REFERENCES coursework, cause TEXT NOT NULL,
    days_asked INTEGER NOT NULL, voice INTEGER NOT NULL);
  CREATE TABLE withdrawal_refund_quote_requests (n INTEGER PRIMARY KEY,
    enrolment_id INTEGER NOT NULL REFERENCES enrolments, said_birth_date TEXT NOT NULL,
    leaving_for TEXT NOT NULL, pack_state TEXT NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO courses (course_code, title, credits, fee, pack_cost, starts_on, prerequisite, seats_left) VALUES
    ('MAT101', 'Calculus', 15, 960.0, 36.0, '2026-02-23', NULL, 64),
    ('CSC101', 'Introduction to Programming', 20, 1280.0, 48.0, '2026-02-16', NULL, 52),
    ('ECO101', 'Microeconomics', 15, 920.0, 42.0, '2026-02-20', NULL, 46),
    ('BIO101', 'Cell Biology', 20, 1440.0, 94.0, '2026-02-09', NULL, 38),
    ('HIS110', 'Modern European History', 15, 880.0, 28.0, '2026-02-02', NULL, 35),
    ('SPA105', 'Spanish for Beginners', 10, 620.0, 54.0, '2026-02-24', NULL, 3),
    ('PHI120', 'Ethics and Society', 10, 580.0, 22.0, '2026-02-19', NULL, 58),
    ('ART130', 'Studio Photography', 10, 760.0, 118.0, '2026-01-26', NULL, 1),
    ('MAT210', 'Differential Equations', 15, 1020.0, 38.0, '2026-02-26', 'MAT101', 41),
    ('CSC220', 'Data Structures', 20, 1360.0, 52.0, '2026-02-13', 'CSC101', 33),
    ('ECO230', 'Game Theory', 15, 980.0, 34.0, '2026-02-12', 'ECO101', 2),
    ('BIO240', 'Genetics', 20, 1520.0, 106.0, '2026-02-23', 'BIO101', 0);
  INSERT INTO students (student_no, name, email, phone, date_of_birth, residency) VALUES
    ('S210236', 'Kofi Haldane', 'kofi.haldane11@example.net', '555-903-7433', '2002-09-22', 'home'),
    ('S317813', 'Idris Barros', 'idris.barros30@example.org', '555-382-4770', '2004-01-08', 'home'),
    ('S514167', 'Delia Ndiaye', 'delia.ndiaye19@example.com', '555-954-1291', '1998-01-01', 'student_visa'),
    ('S588801', 'Henrik Quigley', 'henrik.quigley55@example.com', '555-770-1427', '2006-11-28', 'home'),
    ('S660519', 'Felix Dragomir', 'felix.dragomir86@example.net', '555-305-7431', '2002-10-07', 'student_visa'),
    ('S763396', 'Nuria Dragomir', 'nuria.dragomir48@example.org', '555-910-7301', '2001-02-16', 'home'),
    ('S876848', 'Idris Nyberg', 'idris.nyberg98@example.net', '555-646-6526', '2004-09-20', 'home'),
    ('S927416', 'Miriam Gallagher', 'miriam.gallagher39@example.org', '555-901-3818', '2005-02-22', 'student_visa');
  INSERT INTO fee_accounts (student_no, funding, arrears, payment_plan) VALUES
    ('S210236', 'sponsor', 0.0, 'none'),
    ('S317813', 'sponsor', 0.0, 'none'),
    ('S514167', 'self', 0.0, 'none'),
    ('S588801', 'self', 299.0, 'active'),
    ('S660519', 'sponsor', 0.0, 'none'),
    ('S763396', 'self', 0.0, 'none'),
    ('S876848', 'sponsor', 172.0, 'none'),
    ('S927416', 'self', 299.0, 'active');
  INSERT INTO enrolments (enrolment_id, student_no, course_code, term, status, enrolled_on, paid) VALUES
    (210236001, 'S210236', 'MAT101', 'Autumn 2025', 'passed', '2025-09-03', 960.0),
    (210236002, 'S210236', 'ART130', 'Spring 2026', 'enrolled', '2026-01-12', 760.0),
    (210236003, 'S210236', 'MAT210', 'Spring 2026', 'enrolled', '2026-01-06', 1020.0),
    (210236004, 'S210236', 'ECO101', 'Spring 2026', 'enrolled', '2026-01-22', 460.0),
    (210236005, 'S210236', 'CSC101', 'Spring 2026', 'cancelled', '2026-01-11', 0.0),
    (317813001, 'S317813', 'MAT101', 'Autumn 2025', 'passed', '2025-09-12', 960.0),
    (317813002, 'S317813', 'BIO101', 'Spring 2026', 'enrolled', '2026-01-15', 1440.0),
    (317813003, 'S317813', 'MAT210', 'Spring 2026', 'enrolled', '2026-01-15', 1020.0),
    (317813004, 'S317813', 'CSC101', 'Spring 2026', 'cancelled', '2026-01-13', 0.0),
    (514167001, 'S514167', 'CSC101', 'Autumn 2025', 'passed', '2025-09-16', 1280.0),
    (514167002, 'S514167', 'ECO101', 'Autumn 2025', 'passed', '2025-09-03', 920.0),
    (514167003, 'S514167', 'MAT101', 'Spring 2026', 'enrolled', '2026-01-19', 960.0),
    (514167004, 'S514167', 'PHI120', 'Spring 2026', 'enrolled', '2026-01-22', 580.0),
    (588801001, 'S588801', 'ECO101', 'Autumn 2025', 'passed', '2025-09-19', 920.0),
    (588801002, 'S588801', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-10', 620.0),
    (588801003, 'S588801', 'ART130', 'Spring 2026', 'enrolled', '2026-01-14', 760.0),
    (588801004, 'S588801', 'HIS110', 'Spring 2026', 'enrolled', '2026-01-10', 880.0),
    (660519001, 'S660519', 'CSC101', 'Autumn 2025', 'passed', '2025-09-10', 1280.0),
    (660519002, 'S660519', 'MAT101', 'Spring 2026', 'enrolled', '2026-01-22', 960.0),
    (660519003, 'S660519', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-22', 620.0),
    (763396001, 'S763396', 'MAT101', 'Autumn 2025', 'failed', '2025-09-03', 960.0),
    (763396002, 'S763396', 'ECO101', 'Autumn 2025', 'failed', '2025-09-02', 920.0),
    (763396003, 'S763396', 'BIO101', 'Autumn 2025', 'passed', '2025-09-02', 1440.0),
    (763396004, 'S763396', 'MAT101', 'Spring 2026', 'enrolled', '2026-01-21', 960.0),
    (763396005, 'S763396', 'ART130', 'Spring 2026', 'enrolled', '2026-01-10', 760.0),
    (763396006, 'S763396', 'PHI120', 'Spring 2026', 'enrolled', '2026-01-07', 580.0),
    (763396007, 'S763396', 'CSC101', 'Spring 2026', 'cancelled', '2026-01-16', 0.0),
    (876848001, 'S876848', 'ECO101', 'Autumn 2025', 'passed', '2025-09-17', 920.0),
    (876848002, 'S876848', 'BIO101', 'Autumn 2025', 'failed', '2025-09-08', 1440.0),
    (876848003, 'S876848', 'ART130', 'Spring 2026', 'enrolled', '2026-01-12', 380.0),
    (876848004, 'S876848', 'CSC101', 'Spring 2026', 'enrolled', '2026-01-07', 1280.0),
    (927416001, 'S927416', 'MAT101', 'Autumn 2025', 'passed', '2025-09-03', 960.0),
    (927416002, 'S927416', 'CSC101', 'Spring 2026', 'enrolled', '2026-01-14', 1280.0),
    (927416003, 'S927416', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-18', 310.0);
  INSERT INTO holds (id, student_no, kind, placed_on, lifted_on) VALUES
    (210236001, 'S210236', 'registration', '2026-01-31', '2026-02-27'),
    (588801001, 'S588801', 'library', '2026-02-09', NULL),
    (660519001, 'S660519', 'library', '2026-01-31', NULL),
    (927416001, 'S927416', 'library', '2026-02-16', '2026-02-23');
  INSERT INTO documents (id, student_no, kind, status, valid_from, valid_to) VALUES
    (317813001, 'S317813', 'medical_certificate', 'verified', '2026-02-23', '2026-03-02'),
    (317813002, 'S317813', 'medical_certificate', 'verified', '2025-10-31', '2025-11-14'),
    (514167001, 'S514167', 'medical_certificate', 'pending', '2026-02-20', '2026-03-06'),
    (588801001, 'S588801', 'medical_certificate', 'verified', '2026-02-19', '2026-03-23'),
    (660519001, 'S660519', 'medical_certificate', 'verified', '2026-02-15', '2026-03-16'),
    (927416001, 'S927416', 'support_plan', 'verified', '2025-09-30', '2026-07-31');
  INSERT INTO late_permits (id, student_no, course_code, valid_to) VALUES
    (514167001, 'S514167', 'ART130', '2026-03-06'),
    (588801001, 'S588801', 'ECO230', '2026-03-09'),
    (588801002, 'S588801', 'BIO101', '2026-03-01'),
    (660519001, 'S660519', 'ECO230', '2026-03-02'),
    (660519002, 'S660519', 'HIS110', '2026-03-09'),
    (876848001, 'S876848', 'HIS110', '2026-03-04'),
    (927416001, 'S927416', 'BIO101', '2026-03-02');
  INSERT INTO late_enrolment_requests (n, student_no, cause, voice) VALUES
    (588801, 'S588801', 'university_error', 3),
    (660519, 'S660519', 'undecided', 3),
    (763396, 'S763396', 'job', 3),
    (876848, 'S876848', 'job', 2);
  INSERT INTO coursework (coursework_no, enrolment_id, title, kind, original_due_on, submitted_on) VALUES
    ('CW5119311', 210236002, 'worksheet', 'individual', '2026-03-03', NULL),
    ('CW8719922', 210236004, 'learning journal', 'individual', '2026-03-03', NULL),
    ('CW7220446', 210236003, 'learning journal', 'individual', '2026-03-01', NULL),
    ('CW8674912', 210236002, 'online test', 'timed_test', '2026-03-16', NULL),
    ('CW8983402', 210236004, 'portfolio', 'individual', '2026-03-09', NULL),
    ('CW9226145', 210236003, 'group project', 'group', '2026-03-18', NULL),
    ('CW2331162', 317813002, 'learning journal', 'individual', '2026-03-08', NULL),
    ('CW7601934', 317813003, 'short essay', 'individual', '2026-03-09', NULL),
    ('CW2144022', 317813002, 'case study', 'individual', '2026-03-16', NULL),
    ('CW2331315', 317813003, 'group project', 'group', '2026-03-20', NULL),
    ('CW4734596', 514167003, 'worksheet', 'individual', '2026-02-28', NULL),
    ('CW5094859', 514167004, 'learning journal', 'individual', '2026-03-03', NULL),
    ('CW1262513', 514167003, 'online test', 'timed_test', '2026-03-07', NULL),
    ('CW5968869', 588801003, 'worksheet', 'individual', '2026-03-02', NULL),
    ('CW9099933', 588801004, 'learning journal', 'individual', '2026-03-03', NULL),
    ('CW9556803', 588801002, 'learning journal', 'individual', '2026-03-04', NULL),
    ('CW6852989', 588801003, 'portfolio', 'individual', '2026-03-17', NULL),
    ('CW9579170', 588801004, 'report', 'individual', '2026-03-18', '2026-03-01'),
    ('CW2952582', 588801002, 'online test', 'timed_test', '2026-03-16', NULL),
    ('CW3653001', 660519002, 'reading summary', 'individual', '2026-02-27', NULL),
    ('CW1642785', 660519003, 'worksheet', 'individual', '2026-02-27', NULL),
    ('CW9875886', 660519002, 'online test', 'timed_test', '2026-03-17', NULL),
    ('CW3925631', 660519003, 'online test', 'timed_test', '2026-03-09', NULL),
    ('CW2265446', 763396005, 'short essay', 'individual', '2026-03-09', NULL),
    ('CW9787604', 763396004, 'short essay', 'individual', '2026-03-10', NULL),
    ('CW1756215', 763396006, 'reading summary', 'individual', '2026-03-02', NULL),
    ('CW1970021', 763396005, 'report', 'individual', '2026-03-22', NULL),
    ('CW7737307', 763396006, 'portfolio', 'individual', '2026-03-11', NULL),
    ('CW8087115', 876848003, 'short essay', 'individual', '2026-03-01', NULL),
    ('CW4723526', 876848004, 'worksheet', 'individual', '2026-03-06', NULL),
    ('CW4249422', 876848003, 'report', 'individual', '2026-03-15', NULL),
    ('CW2882746', 876848004, 'portfolio', 'individual', '2026-03-24', NULL),
    ('CW7463953', 927416002, 'reading summary', 'individual', '2026-02-25', '2026-02-22'),
    ('CW7517706', 927416003, 'reading summary', 'individual', '2026-02-28', NULL),
    ('CW5432011', 927416002, 'group project', 'group', '2026-03-12', NULL),
    ('CW6940531', 927416003, 'report', 'individual', '2026-03-07', NULL);
  INSERT INTO withdrawal_refund_quote_requests (n, enrolment_id, said_birth_date, leaving_for, pack_state, voice) VALUES
    (514167, 514167004, '1998-01-01', 'illness', 'sealed', 2);
  INSERT INTO late_enrolment_items (n, course_code) VALUES
    (588801, 'MAT101'),
    (588801, 'BIO101'),
    (588801, 'ECO230'),
    (660519, 'CSC220'),
    (660519, 'HIS110'),
    (763396, 'ECO101'),
    (763396, 'BIO240'),
    (763396, 'SPA105'),
    (876848, 'MAT101'),
    (876848, 'ECO230'),
    (876848, 'HIS110');
  INSERT INTO extensions (id, coursework_no, days, granted_on, status) VALUES
    (660519001, 'CW1642785', 3, '2026-02-25', 'granted'),
    (660519002, 'CW3653001', 1, '2026-02-24', 'granted'),
    (763396001, 'CW1756215', 3, '2026-02-24', 'granted'),
    (763396002, 'CW2265446', 1, '2026-02-22', 'granted'),
    (763396003, 'CW9787604', 1, '2026-02-25', 'granted');
  INSERT INTO coursework_extension_requests (n, coursework_no, cause, days_asked, voice) VALUES
    (210236, 'CW8983402', 'illness', 7, 2),
    (317813, 'CW2331162', 'illness', 10, 3),
    (927416, 'CW5432011', 'illness', 13, 3);

tools:
  - name: find_student
    description: >-
      Find a student by student number (S and six digits) and show their personal details. Residency
      is home or student_visa.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT student_no, name, email, phone, date_of_birth, residency FROM students
        WHERE student_no = upper(trim(:student_no))
  - name: get_student_file
    description: >-
      Show a student's holds, their documents (medical certificates and support plans), and the late
      permits that lecturers have given them. A hold with no lifted_on is still in force. Documents
      and permits run up to and including valid_to.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT s.student_no, (SELECT json_group_array(json_object('kind', h.kind, 'placed_on',
        h.placed_on, 'lifted_on', h.lifted_on)) FROM holds h
        WHERE h.student_no = s.student_no) AS holds,
        (SELECT json_group_array(json_object('kind', d.kind, 'status', d.status, 'valid_from',
        d.valid_from, 'valid_to', d.valid_to)) FROM documents d
        WHERE d.student_no = s.student_no) AS documents,
        (SELECT json_group_array(json_object('course_code', p.course_code, 'valid_to', p.valid_to))
        FROM late_permits p WHERE p.student_no = s.student_no) AS late_permits FROM students s
        WHERE s.student_no = :student_no
    nested: [holds, documents, late_permits]
  - name: get_fee_account
    description: >-
      Show who funds a student (self or sponsor), their arrears, their payment plan (none, active or
      lapsed), the late fees charged, and what has been paid for each Spring 2026 enrolment. Arrears
      are overdue charges from before this term, such as rent; they include no Spring 2026 fees.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT a.student_no, a.funding, a.arrears, a.payment_plan,
        (SELECT COALESCE(SUM(f.amount), 0) FROM late_fees f
        WHERE f.student_no = a.student_no) AS late_fees_charged,
        (SELECT json_group_array(json_object('enrolment_id', e.enrolment_id, 'course_code',
        e.course_code, 'paid', e.paid)) FROM enrolments e
        WHERE e.student_no = a.student_no AND e.term = 'Spring 2026') AS payments
        FROM fee_accounts a WHERE a.student_no = :student_no
    nested: [payments]
  - name: list_enrolments
    description: >-
      List a student's enrolments in all terms. The status is enrolled, cancelled, withdrawn, passed
      or failed.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT e.enrolment_id, e.course_code, c.title, c.credits, e.term, e.status, e.enrolled_on
        FROM enrolments e JOIN courses c ON c.course_code = e.course_code
        WHERE e.student_no = :student_no ORDER BY e.enrolled_on DESC, e.course_code, e.enrolment_id
    page_size: 5
  - name: search_courses
    description: >-
      Find course codes by part of a title or code. Leave out the query to list all courses.
    role: required
    params: {query: {type: string, description: Part of a course's title or code., optional: true}}
    sql: |-
      SELECT course_code, title FROM courses
        WHERE :query IS NULL OR title LIKE '%' || :query || '%'
        OR course_code LIKE '%' || :query || '%' ORDER BY course_code
  - name: get_course
    description: >-
      Show a course's credits, fee, Spring 2026 start date, prerequisite and seats left. The fee
      includes pack_cost, the cost of the pack of course materials.
    role: required
    params: {course_code: {type: string}}
    sql: |-
      SELECT course_code, title, credits, fee, pack_cost, starts_on, prerequisite, seats_left
        FROM courses WHERE course_code = :course_code
  - name: list_coursework
    description: >-
      List a student's Spring 2026 coursework, each piece with its extensions (granted or
      cancelled). The kind is individual, group or timed_test. due_on is the current deadline and
      already includes granted extensions. Work with no submitted_on has not been handed in.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT w.coursework_no, e.course_code, c.title AS course_title, w.title, w.kind,
        date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
        WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
        w.submitted_on, (SELECT json_group_array(json_object('days', x.days, 'granted_on',
        x.granted_on, 'status', x.status)) FROM extensions x
        WHERE x.coursework_no = w.coursework_no) AS extensions FROM coursework w
        JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        JOIN courses c ON c.course_code = e.course_code WHERE e.student_no = :student_no
        ORDER BY e.course_code, w.coursework_no
    page_size: 4
    nested: [extensions]
  - name: enrol_late
    description: >-
      Enrol a student in one or more Spring 2026 courses, take a seat in each, and charge the late
      fee given. Give all the courses in one call. Course fees are billed separately.
    role: required
    params:
      student_no: {type: string}
      course_codes:
        type: array
        description: The codes of the courses, each once.
        items: {type: string}
      late_fee:
        type: number
        description: The total late fee for all these courses, or 0 for none.
    sql:
      - |-
        INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
          SELECT :student_no, value, 'Spring 2026', 'enrolled', '2026-03-02', 0
          FROM json_each(:course_codes) ORDER BY value
      - |-
        UPDATE courses SET seats_left = seats_left - 1
          WHERE course_code IN (SELECT value FROM json_each(:course_codes))
      - |-
        INSERT INTO late_fees (student_no, amount, charged_on)
          VALUES (:student_no, :late_fee, '2026-03-02')
      - |-
        SELECT enrolment_id, course_code, status, :late_fee AS total_late_fee FROM enrolments
          WHERE student_no = :student_no AND status = 'enrolled'
          AND course_code IN (SELECT value FROM json_each(:course_codes)) ORDER BY course_code
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
      - when_sql: |-
          json_array_length(:course_codes) = 0
            OR json_array_length(:course_codes) <> (SELECT COUNT(DISTINCT value)
            FROM json_each(:course_codes))
        message: Give at least one course, and each course only once.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:course_codes) j
            WHERE j.value NOT IN (SELECT course_code FROM courses))
        message: One of the course codes is unknown.
      - when_sql: |-
          EXISTS (SELECT 1 FROM enrolments
            WHERE student_no = :student_no AND status = 'enrolled'
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: The student is already enrolled in one of these courses.
      - when_sql: |-
          EXISTS (SELECT 1 FROM courses WHERE seats_left < 1
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: One of these courses has no seat left.
      - when_sql: |-
          :late_fee < 0
        message: The late fee cannot be negative.
  - name: extend_deadline
    description: Move the current deadline of a piece of coursework later by a number of days.
    role: required
    params:
      coursework_no: {type: string}
      days: {type: integer, description: Calendar days to add to the current due_on.}
    sql:
      - |-
        INSERT INTO extensions (coursework_no, days, granted_on, status)
          VALUES (:coursework_no, :days, '2026-03-02', 'granted')
      - |-
        SELECT w.coursework_no, w.title,
          date(w.original_due_on, (SELECT SUM(x.days) FROM extensions x
          WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on
          FROM coursework w WHERE w.coursework_no = :coursework_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM coursework WHERE coursework_no = :coursework_no)
        message: No coursework has this number.
      - when_sql: |-
          :days < 1
        message: Give at least one day.
  - name: refer_case
    description: >-
      Pass a student's request to the Deputy Registrar, who takes it up with the office concerned.
    role: required
    params:
      student_no: {type: string}
      reason:
        type: string
        enum:
          - credit_overload
          - group_work
          - deadline_passed
          - repeated_extensions
          - sponsor_funded
          - visa_study_load
      note: {type: string, description: What the student asks for., free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (student_no, reason, note) VALUES (:student_no, :reason, :note)
      - |-
        SELECT :student_no AS student_no, :reason AS reason, 'with the Deputy Registrar' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
  - name: withdraw_enrolment
    description: >-
      Withdraw a student from a course with effect from today and release their seat. This cannot be
      undone.
    role: noise
    params: {enrolment_id: {type: integer}}
    sql:
      - |-
        UPDATE enrolments SET status = 'withdrawn' WHERE enrolment_id = :enrolment_id
      - |-
        UPDATE courses SET seats_left = seats_left + 1
          WHERE course_code = (SELECT course_code FROM enrolments WHERE enrolment_id = :enrolment_id)
      - |-
        SELECT enrolment_id, course_code, status FROM enrolments WHERE enrolment_id = :enrolment_id
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM enrolments
            WHERE enrolment_id = :enrolment_id AND status = 'enrolled')
        message: There is no current enrolment with this id.
  - name: update_phone
    description: Change the phone number on a student's record.
    role: noise
    params: {student_no: {type: string}, phone: {type: string}}
    sql:
      - |-
        UPDATE students SET phone = :phone WHERE student_no = :student_no
      - |-
        SELECT student_no, phone FROM students WHERE student_no = :student_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
  - name: list_queue
    builtin: true
    description: List the requests that are waiting, each with its number and its message.
    role: required
    page_size: 5
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      topic:
        type: string
        description: >-
          date_of_birth: the student's date of birth. late_reason: why the student did not enrol
          before the courses began. extension_reason: why the student needs more time for the
          coursework. days_needed: how many more days the student would like for the coursework.
          withdrawal_reason: why the student is thinking of leaving the course. course_pack: what
          the student has done with the pack of materials for the course.
        enum:
          - date_of_birth
          - late_reason
          - extension_reason
          - days_needed
          - withdrawal_reason
          - course_pack
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      case: {type: integer, description: Its number in the queue.}
      decision: {type: string, enum: [quote, refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum:
          - already_submitted
          - no_course_available
          - not_verified
          - reason_not_accepted
          - registration_hold
          - timed_test
          - unpaid_arrears
        optional: true
      answer:
        type: string
        description: "Where the handbook asks for a value to be given: that value, and nothing else."
        optional: true

noise_ratio: 0.2
limits: {max_steps: 132, budget: 132, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: list_queue, args: {page: 1}}
      - {tool: find_student, args: {student_no: S660519}, case: 1}
      - {tool: get_student_file, args: {student_no: S660519}, case: 1}
      - {tool: get_fee_account, args: {student_no: S660519}, case: 1}
      - {tool: list_enrolments, args: {student_no: S660519}, case: 1}
      - {tool: search_courses, case: 1}
      - {tool: get_course, args: {course_code: CSC220}, case: 1}
      - {tool: get_course, args: {course_code: HIS110}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: late_reason}, case: 1}
      - tool: enrol_late
        args: {student_no: S660519, course_codes: [CSC220, HIS110], late_fee: 50}
        reasoning: No rule stands in the way.
        case: 1
      - {tool: find_student, args: {student_no: S514167}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: date_of_birth}, case: 2}
      - {tool: get_fee_account, args: {student_no: S514167}, case: 2}
      - {tool: list_enrolments, args: {student_no: S514167}, case: 2}
      - {tool: get_course, args: {course_code: PHI120}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: withdrawal_reason}, case: 2}
      - {tool: get_student_file, args: {student_no: S514167}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: course_pack}, case: 2}
      - tool: refer_case
        args:
          student_no: S514167
          reason: visa_study_load
          note: >-
            Delia Ndiaye asks what would be refunded on withdrawing from Ethics and Society
            (PHI120).
        reasoning: >-
          Rule 3 settles it: Refer the request if the student's residency is student_visa and
          leaving this course would leave them with fewer than 30 credits. Count only their other
          courses whose status is enrolled.
        case: 2
      - {tool: find_student, args: {student_no: S927416}, case: 3}
      - {tool: list_coursework, args: {student_no: S927416}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: extension_reason}, case: 3}
      - {tool: get_student_file, args: {student_no: S927416}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: days_needed}, case: 3}
      - tool: refer_case
        args:
          student_no: S927416
          reason: group_work
          note: >-
            Miriam Gallagher asks for more time on the group project in Introduction to Programming
            (CW5432011).
        reasoning: "Rule 4 settles it: Refer the request if the piece is of the kind group."
        case: 3
      - {tool: find_student, args: {student_no: S588801}, case: 4}
      - {tool: get_student_file, args: {student_no: S588801}, case: 4}
      - {tool: get_fee_account, args: {student_no: S588801}, case: 4}
      - {tool: list_enrolments, args: {student_no: S588801}, case: 4}
      - {tool: search_courses, case: 4}
      - {tool: get_course, args: {course_code: MAT101}, case: 4}
      - {tool: get_course, args: {course_code: BIO101}, case: 4}
      - {tool: get_course, args: {course_code: ECO230}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: late_reason}, case: 4}
      - tool: enrol_late
        args: {student_no: S588801, course_codes: [MAT101, ECO230], late_fee: 0}
        reasoning: "No rule stands in the way. These apply: 3, 8."
        case: 4
      - {tool: find_student, args: {student_no: S317813}, case: 5}
      - {tool: list_coursework, args: {student_no: S317813}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: extension_reason}, case: 5}
      - {tool: get_student_file, args: {student_no: S317813}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: days_needed}, case: 5}
      - tool: extend_deadline
        args: {coursework_no: CW2331162, days: 10}
        reasoning: No rule stands in the way.
        case: 5
      - {tool: list_queue, args: {page: 2}}
      - {tool: find_student, args: {student_no: S210236}, case: 6}
      - {tool: list_coursework, args: {student_no: S210236}, case: 6}
      - {tool: list_coursework, args: {student_no: S210236, page: 2}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: extension_reason}, case: 6}
      - {tool: get_student_file, args: {student_no: S210236}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: days_needed}, case: 6}
      - tool: extend_deadline
        args: {coursework_no: CW8983402, days: 7}
        reasoning: No rule stands in the way.
        case: 6
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A university registry lets students enrol in courses late, extends deadlines for coursework, and
    tells students what refund they would get if they withdrew.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 1
